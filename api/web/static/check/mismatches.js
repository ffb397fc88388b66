// The verifier's codes, in a player's words.

import { N_, tr } from "../page/language.js";
import { Mismatch } from "./verifier.js";

const SENTENCES = {
  unreadable: N_("The server did not send a replay that this page can read."),
  altered: N_("The log was altered at version {version}."),
  other_game: N_("The replay is not of the game that this page shows."),
  wrong_text: N_("A name or a remark is not the one that was recorded."),
  commitment_changed: N_("The server has changed its commitment since this browser saw it."),
  entropy_left_out: N_("The server has left this browser's randomness out of the dice."),
  secret_missing: N_("The server has not published the secret behind the dice."),
  wrong_secret: N_("The secret at version {version} is not the one that the server promised."),
  wrong_dice: N_("The dice at version {version} do not follow from the secret."),
  bad_signature: N_("The receipt for version {version} does not bear the server's signature."),
  rewritten: N_("The server has lost or rewritten events since it signed version {version}."),
};

/** An error that is no mismatch comes of a field of the wrong type. */
export function explained(error) {
  const { code, version } = error instanceof Mismatch ? error : { code: "unreadable" };
  return tr(SENTENCES[code], { version });
}
