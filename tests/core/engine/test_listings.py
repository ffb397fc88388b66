from dungeonlog.core.engine.listings import KEPT, Listings


def test_a_listing_goes_only_to_its_own_lister_state_and_seat():
    listings, lister, state = Listings(), object(), object()

    for look_up in (listings.find, listings.take):
        for stranger in [(object(), state, 0), (lister, object(), 0), (lister, state, 1)]:
            listings.keep(lister, state, 0, ["roll"])
            assert look_up(*stranger) is None
        assert look_up(lister, state, 0) == ["roll"]


def test_old_listings_are_let_go():
    listings, lister, first = Listings(), object(), object()
    listings.keep(lister, first, 0, ["roll"])

    for _ in range(KEPT):
        listings.keep(lister, object(), 0, ["roll"])

    assert listings.find(lister, first, 0) is None
