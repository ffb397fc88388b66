// In place of a page that cannot be shown.

import { Button, Heading } from "./controls";
import { tr } from "./language";
import { inWords } from "./refusals";

export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  return (
    <section class="card narrow">
      <Heading>{tr("That did not work")}</Heading>
      <p>{inWords(error)}</p>
      <div class="buttons">
        {onRetry && <Button label={tr("Try again")} look="primary" onPress={onRetry} />}
        <a class="button" href="#/">
          {tr("To the lobby")}
        </a>
      </div>
    </section>
  );
}
