// The small train. As on the big screen, its locomotive is on the right.

/** @import {Car, Space} from "./protocol.js" */
/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { guarded } from "./guard.js";
import { medallion, picture } from "./parts.js";

/** @param {Space} space */
const contents = ({ figures, loot }) => [
  h("span.figures", {}, figures.map(({ character, own }) => h("span.figure", { "data-own": own }, medallion(character)))),
  h(
    "span.loot",
    {},
    loot.map(({ art, count }) => h("span", { "data-count": count > 1 && count }, picture(art))),
  ),
];

/**
 * With no `tap` it is only a picture of where the lit offers point.
 * @type {(cars: Car[], label: string, lit: (id: string) => boolean, tap?: (ids: string[]) => void) => Child}
 */
export const train = (cars, label, lit, tap) => {
  /** @type {(space: Space, floor: string) => Child} */
  const place = (space, floor) => {
    const ids = space.offers.filter(lit);
    const props = { "aria-label": space.label, "data-lit": ids.length > 0 };
    return tap && ids.length > 0
      ? h(`button.space.${floor}`, { ...props, onclick: guarded(() => tap(ids)) }, contents(space))
      : h(`div.space.${floor}`, { ...props, role: "img" }, contents(space));
  };
  return (
    cars.length > 0 &&
    h(
      "div.train",
      { role: "group", "aria-label": label, "--wagons": Math.max(1, cars.length - 1) },
      cars.map((car) =>
        h("div.car", { role: "group", "aria-label": car.name }, place(car.roof, "roof"), place(car.inside, "inside"), h("span.wheels")),
      ),
    )
  );
};
