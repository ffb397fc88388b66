// Erasing one's own name, with the token that one has or had.

import { FormDialog, Opener } from "../page/forms";
import { tr } from "../page/language";
import { unlessRefused } from "../page/refusals";
import type { GameId } from "./addresses";
import { client } from "./server";
import { forgetFormerToken, recall, remember } from "./wallet";

interface Props {
  game: GameId;
  /** That of a place which is held. Without it, those of the places that were given up. */
  token?: string;
  onErased?: () => void;
}

export function EraseName({ game: { ruleset, id }, token, onErased }: Props) {
  const tokens = token ? [token] : Object.values(recall(id).former).flatMap((one) => one ?? []);

  async function erase() {
    for (const one of tokens) {
      await client().eraseOwnTexts(ruleset, id, { token: one });
      forgetFormerToken(id, one);
    }
    // The names that this browser kept must go too.
    const view = await client().view(ruleset, id, { token }).catch(unlessRefused("bad_token"));
    remember(view ?? { ruleset, id, names: [], referee: null });
    onErased?.();
  }

  const outcome = token
    ? tr(
        "Your name and all that you wrote in this game are erased for good. Your moves stay, and you keep your place.",
      )
    : tr("Your name and all that you wrote in this game are erased for good.");
  return (
    <Opener label={tr("Erase my name")} look="quiet" when={tokens.length > 0}>
      {(close) => (
        <FormDialog
          title={tr("Erase my name")}
          label={tr("Erase")}
          onSubmit={erase}
          onClose={close}
        >
          <p>{outcome}</p>
        </FormDialog>
      )}
    </Opener>
  );
}
