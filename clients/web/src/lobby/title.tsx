// The lobby's title, over a castle gate at night.

import { Heading } from "../page/controls";
import { tr } from "../page/language";

const STARS = [38, 131, 207, 296, 371, 655, 748, 822, 913, 968];

/** The left half. The right is its mirror image. */
function Wing() {
  return (
    <>
      <path fill="#2a2238" d="M0 170v-22l70-34 50 20 75-52 80 48 60-22 166 30v32z" />
      <path
        fill="#453a4a"
        d="M262 170v-52h12v8h12v-8h12v8h12v-8h12v8h12v-8h12v8h12v-8h12v8h12v-8h30v52z"
      />
      <path
        fill="#564857"
        d="M226 170V96h44v74zM384 170V66l-7-8V40h12v8h10v-8h12v8h10v-8h12v130z"
      />
      <path fill="#8f2f1c" d="M219 97l29-42 29 42zM405 14l-26 6 26 7z" />
      <path fill="#655563" d="M430 170V64h12v9h12v-9h12v9h12v-9h12v9h11v97z" />
      <path
        stroke="#2a2238"
        stroke-width="2"
        d="M405 12v28M390 112h16m-6 10h18m-26 24h14M234 140h16m46 6h22m16 12h20m84-68h16"
      />
      <path fill="#f0c866" d="M402 96V82a5 5 0 0 1 10 0v14zM244 124v-11a4 4 0 0 1 8 0v11z" />
      <circle cx="448" cy="118" r="20" fill="#f0782a" opacity="0.22" />
      <path fill="#2a2238" d="M444 124h8l-3 18h-2z" />
      <path fill="#ffb23f" d="M448 104q11 14 4 20h-8q-6-6 1-12 2 2 3-8z" />
    </>
  );
}

export function Title() {
  return (
    <header class="lobby-title">
      <svg viewBox="0 0 1000 170" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        {STARS.map((x) => (
          <circle key={x} cx={x} cy={14 + ((x * 7) % 53)} r="1.4" fill="#f7f1e3" />
        ))}
        <path fill="#f7f1e3" d="M664 20a22 22 0 1 0 18 34 20 20 0 0 1-18-34z" />
        <Wing />
        <g transform="matrix(-1 0 0 1 1000 0)">
          <Wing />
        </g>
        <path
          fill="#e3b23c"
          stroke="#2a2238"
          stroke-width="5"
          d="M468 174v-48a32 32 0 0 1 64 0v48"
        />
        <path
          stroke="#2a2238"
          stroke-width="3"
          d="M480 100v26m13-32v32m14-32v32m13-26v26M472 108h56m-60 11h64"
        />
        <path fill="#1d1814" d="M489 170l7-22a8 8 0 1 1 8 0l7 22z" />
      </svg>
      <Heading>{tr("Pick a dungeon, and play")}</Heading>
    </header>
  );
}
