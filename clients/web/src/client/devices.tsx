// Going on with a game on another device.

import { Refused } from "../page/attempts";
import { absolute, Button, Heading, TextToCopy } from "../page/controls";
import { type Closable, Form, Notice } from "../page/forms";
import { useLoaded, useTicks } from "../page/hooks";
import { tr } from "../page/language";
import { QrCode } from "../page/qr-code";
import { isRefusal } from "../page/refusals";
import { address, type GameId } from "./addresses";
import { eventsOf, type Game, seatOf } from "./game";
import { client } from "./server";
import { keep, remember } from "./wallet";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function DeviceLinkDialog({ game, onClose }: Closable & { game: Game }) {
  const ask = async () => ({ after: game.view.version, ...(await game.table.deviceLink()) });
  const { value: made, error, reload } = useLoaded(ask, [game.place]);
  useTicks(1000);

  function state() {
    if (!made) return <Refused error={error} />;
    const links = eventsOf(game, "device_linked").filter(({ seat }) => seat === seatOf(game));
    if (links.some(({ version }) => version > made.after)) {
      return (
        <p role="status">{tr("The other device has your place now. This one keeps it too.")}</p>
      );
    }
    if (game.table.now() > new Date(made.expires)) {
      return <Button label={tr("The link has expired. Make another")} onPress={reload} />;
    }
    const link = absolute(address("device", game.view, made.code));
    return (
      <>
        <p>{tr("Scan this, or open the link there. It works once, and for 10 minutes.")}</p>
        <QrCode text={link} />
        <TextToCopy label={tr("The link")} value={link} />
        <p class="note">{tr("Whoever opens it plays as you, and sees your cards.")}</p>
        {LOOPBACK.test(location.hostname) && (
          <p class="banner">
            {tr(
              "This address works only on this machine. Open the page by the server's network address first.",
            )}
          </p>
        )}
      </>
    );
  }

  return (
    <Notice title={tr("Use another device")} onClose={onClose}>
      {state()}
    </Notice>
  );
}

/** It waits for a press, as a chat's preview of the link would otherwise use it up. */
export function DevicePage({ game, code }: { game: GameId; code: string }) {
  async function claim() {
    try {
      const taken = await client().claim(game.ruleset, game.id, { invite: code }, { keep });
      const place = String(taken.seat ?? "referee");
      remember(taken.game, { tokens: { [place]: taken.token } });
      location.replace(address("game", game, place));
    } catch (error) {
      if (!isRefusal(error, "bad_token", "invite_claimed")) throw error;
      throw new Error(
        tr("This link has been used, or has expired. Make another on the first device."),
      );
    }
  }
  return (
    <section class="card narrow">
      <Heading>{tr("Go on with your game here")}</Heading>
      <Form label={tr("Use this device")} onSubmit={claim}>
        <p>{tr("Your other device keeps its place too.")}</p>
      </Form>
    </section>
  );
}
