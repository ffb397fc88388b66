// The offline viewer. Its page holds the replay's pictures and the page's own words, packed.

import { render } from "preact";
import { type Catalogue, setCatalogue } from "../page/language";
import type { ViewerData } from "./data";
import { Viewer } from "./viewer";

function unpack(base64: string): Promise<[ViewerData, Catalogue]> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).json();
}

const [data, catalogue] = await unpack(document.querySelector("#flipbook")?.textContent ?? "");
setCatalogue(catalogue);
document.title = data.title;
document.body.replaceChildren();
render(<Viewer data={data} />, document.body);
