// The pictures of cards and pages. They are changed in place: an old one stays until its
// successor has loaded, and so do the focus and the scroll position.

import { h, resize, setText } from "../dom.js";
import { address } from "../server.js";
import { words } from "../words.js";
import { loadInTurn } from "./loading.js";

const PIXELS_A_POINT = 96 / 72;

export function showFaces(
  faces,
  { name, pictures },
  { isCard, zine = undefined, isOneOfMany = false },
) {
  resize(faces, pictures.length, () => {
    const image = h("img", { draggable: false });
    image.onerror = () => (image.dataset.src = "");
    return image;
  });
  pictures.forEach(({ src, width, height }, side) => {
    const image = faces.children[side];
    image.alt = isCard ? words.side(name, side + 1) : name;
    image.width = width * PIXELS_A_POINT;
    image.height = height * PIXELS_A_POINT;
    image.style.aspectRatio = `${width} / ${height}`;
    // One that failed while Muster was away is asked for again.
    if (image.dataset.src === src) return;
    image.dataset.src = src;
    if (isOneOfMany) loadInTurn(image, address(src, { zine }));
    else image.src = address(src, { zine });
  });
}

/** Each item is a button, and `onPress` gets its place in the list. */
export function showItems(list, items, options, onPress) {
  resize(list, items.length, (index) => {
    const title = options.isCard ? words.showWorkings : words.zoom;
    const parts = [h("span.faces"), h("span.name")];
    return h("button.item", { title, onclick: () => onPress(index) }, parts);
  });
  items.forEach((item, index) => {
    const [faces, caption] = list.children[index].children;
    const isBeingRedone = !item.pictures.length && caption.textContent === item.name;
    setText(caption, item.name);
    if (!isBeingRedone) showFaces(faces, item, { ...options, isOneOfMany: true });
  });
}
