// The installed games, each with its ways to begin.

import type { Reference } from "dungeonlog-client";
import { useState } from "preact/hooks";
import { Attempt } from "../page/attempts";
import { Opener } from "../page/forms";
import { tr, trn } from "../page/language";
import { BoxCover } from "./cover";
import { useCreation } from "./creation";
import { FIRST_PLAN, withBot } from "./plan";
import { type Planning, RealTableDialog, SetUpDialog } from "./set-up";

export function NewGames({ rulesets }: { rulesets: Reference[] }) {
  const [plan, setPlan] = useState(FIRST_PLAN);
  const { create, keyDialog } = useCreation();
  return (
    <section class="new-games">
      <h2>{tr("New game")}</h2>
      <div class="games">
        {rulesets.map((one) => (
          <GameBox key={one.id} ruleset={one} plan={plan} onChange={setPlan} create={create} />
        ))}
      </div>
      {keyDialog}
    </section>
  );
}

function GameBox(planning: Planning) {
  const { ruleset, plan, create } = planning;
  const { name, goal, bots, seats } = ruleset;
  return (
    <section class="game card" aria-label={name}>
      <BoxCover ruleset={ruleset} />
      <header>
        <h3>{name}</h3>
        <small>
          {seats.min === seats.max
            ? trn("{n} player", "{n} players", seats.max)
            : tr("{min} to {max} players", { ...seats })}
        </small>
      </header>
      <p class="goal">{goal}</p>
      <div class="ways">
        {bots.length > 0 && seats.max > 1 && (
          <Attempt
            label={tr("Play with a bot")}
            look="primary"
            deed={() => create(ruleset, withBot(plan, ruleset))}
          />
        )}
        <Opener label={tr("Play at a real table")} look="primary">
          {(close) => <RealTableDialog {...planning} onClose={close} />}
        </Opener>
        <Opener label={tr("Play with friends, or your way")}>
          {(close) => <SetUpDialog {...planning} onClose={close} />}
        </Opener>
      </div>
    </section>
  );
}
