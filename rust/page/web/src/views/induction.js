// The Induction view: one state of the certificate, met on the real board or chosen by its number.

import { faultOfBranch, faultsOf, isCut, parseRemoved, spelt, toggled } from "#model/closure";
import { FIRST_COLUMN, branchesOf, certificate, stateBefore } from "#model/history";
import { between, counted, grouped } from "#model/number";
import { LAST_COLUMN, column } from "#model/rule";
import { Query, address, go } from "#parts/address";
import { faultList, remover, sizes, tiles, verdict } from "#parts/closure";
import { button, card, h, note, p, prose, refill } from "#parts/dom";
import { Field, form } from "#parts/field";
import { lean } from "#parts/lean";
import { boardCard, branchesCard, graphCard, stateCard } from "#parts/state";
import { story } from "#parts/story";

/**
 * @import { Branch } from "#model/history"
 * @import { Params } from "#parts/address"
 * @import { Shown } from "#parts/state"
 */

/** Where a link within the view lands, so that what it changes is in sight. */
const at = "The board";

const introduction = () =>
  h(
    "div",
    { class: "intro", "data-place": "intro" },
    p`Each column takes a queen on the lowest square that no earlier queen attacks. The theorem, ${lean("golden_ratio")},
      says that the **upper** queens, above the main diagonal, stay near $y = xφ$, and the **lower** ones near $y = x/φ$.`,
    p`A **state** is a short summary of the board before a column. It leaves one or more **branches** open. If the state
      before column ${FIRST_COLUMN} is on a list, and no branch leads off that list, then by induction every later state is
      on it. Bounds on the listed states then give the theorem, as ${h("a", { href: address("proof") }, "the guided proof")} shows.`,
  );

/** What the branch does, in a sentence. @param {Shown} shown */
function outcome({ number, branch, truth, real, removed }) {
  const all = branchesOf(number);
  const which = all.length > 1 ? `Branch ${all.indexOf(branch) + 1} of ${all.length}` : "Its only branch";
  const subject = real ? "The real board" : truth ? `${which}, not the real one,` : which;
  const fault = isCut(branch, removed)
    ? "reads a removed edge, so the check never tries this branch"
    : faultOfBranch(number, branch, removed);
  if (removed.has(`${number}`))
    return h("span", { class: "bad" }, "This state is removed, so the check passes it over.");
  if (fault) return h("span", { class: "bad" }, `${subject} ${fault}.`);
  const side = branch.outcome.choice === "upper" ? "upper" : "lower";
  return [
    `${subject} places ${side === "upper" ? "an" : "a"} `,
    h("b", { class: side }, side),
    ` queen${real ? ` in row ${grouped(real.row)}` : ""}, and goes on to state ${branch.next}.`,
    real?.n === LAST_COLUMN && " The page plays no further.",
  ];
}

/** The colour of a state's tile. @param {number} state */
function kindOf(state) {
  const sides = new Set(
    branchesOf(state).map(({ outcome }) => (outcome.choice === "upper" ? "upper" : "lower")),
  );
  return sides.size === 1 ? [...sides][0] : "either";
}

/** @returns {import("#main").View} */
export function induction() {
  const { states } = certificate();
  let query = new Query("induction", {});
  /** Where the two arrows lead. @type {{ back?: string, next?: string }} */
  let exits = {};

  /** Another place, with the same removals. @param {Params} params */
  const addressOf = (params) => address("induction", { ...params, without: query.accepted.without });
  /** @param {number} state @param {number} [branch] */
  const addressOfState = (state, branch) => addressOf({ state, branch, at });

  /** @param {Field<number>} field @param {"column" | "state"} key */
  const submit = (field, key) => () => {
    const value = field.read();
    if (value) go(addressOf({ [key]: value }), "step");
  };

  /** A column that was typed counts as the present one. @param {1 | -1} way */
  function step(way) {
    const typed = columnField.typed && columnField.read();
    if (typed === undefined) return;
    const n = typed && Math.min(LAST_COLUMN, Math.max(FIRST_COLUMN, typed + way));
    const to = n ? addressOf({ column: n }) : way > 0 ? exits.next : exits.back;
    if (to) go(to, to.includes("state=") ? "step" : "adjust");
  }

  const columnField = new Field("Column", between(FIRST_COLUMN, LAST_COLUMN), `from ${FIRST_COLUMN}`);
  const stateField = new Field("State", between(1, states.length));
  const back = button("‹", () => step(-1), { "aria-label": "Previous" });
  const next = button("Next ›", () => step(1), { class: "primary", "aria-label": "Next" });
  const title = h("h2", {});
  const status = h("p", { role: "status" });
  const alarm = h("div", { class: "notices" });
  const body = h("div", { class: "stack" });
  const element = h(
    "div",
    { class: "induction stack" },
    alarm,
    introduction(),
    h(
      "div",
      { class: "toolbar" },
      form(
        submit(columnField, "column"),
        columnField.element,
        h("button", { "aria-label": "Go to the column" }, "Go"),
      ),
      form(
        submit(stateField, "state"),
        stateField.element,
        h("button", { "aria-label": "Go to the state" }, "Go"),
      ),
    ),
    h("div", { class: "bar" }, title, h("div", { class: "group" }, back, next), status),
    body,
  );

  /** @param {Shown} shown @param {(name: string) => void} toggle */
  function closureCard({ number, removed }, toggle) {
    const choose = (/** @type {number} */ state) => go(addressOfState(state), "jump");
    const isWhole = removed.size + faultsOf(removed).length === 0;
    return card(
      "Closure",
      p`The list and the graph are **closed** if they hold the real board up to column ${FIRST_COLUMN}, which is the
        ${h("a", { href: addressOf({ column: FIRST_COLUMN, at }) }, "base case")}; if every record is admissible; and if every
        branch of every state writes a symbol that the graph allows, and ends in a listed state. Remove a state or an edge
        above to see what fails.`,
      h("p", { class: "result" }, verdict(removed), isWhole && ` It has ${sizes()}.`),
      removed.size > 0 &&
        h(
          "div",
          { class: "group" },
          [...removed].map((name) => button(`Put back ${spelt(name)}`, () => toggle(name))),
        ),
      faultList(removed, addressOfState),
      tiles({ across: innerWidth < 900 ? 100 : 200, removed, shown: number, kindOf, choose }),
      note(
        prose`One tile for each state: teal if its queen is upper, orange if she is lower, grey if that depends on the branch,
          and ringed if it fails. The frame is on state ${number}. This check only illustrates. The proof is Lean’s:
          ${lean("golden_ratio")} rests on its kernel’s check of the whole certificate.`,
      ),
    );
  }

  /** The state and the branch of the address. A column beside a state is where the reader left the real board. */
  function read() {
    const removed = query.get("without", parseRemoved) ?? new Set();
    const asked = query.get("state", stateField.parse);
    const n = query.get("column", columnField.parse) ?? (asked ? undefined : FIRST_COLUMN);
    const { number, branch: index } = asked ? { number: asked, branch: -1 } : stateBefore(n ?? FIRST_COLUMN);
    const all = branchesOf(number);
    if (all.length === 0) throw new Error(`state ${number} has no branch`);
    /** @type {Branch | undefined} */
    const truth = all[index];
    const branch =
      query.get("branch", (text) => all[between(1, all.length)(text) - 1]) ??
      truth ??
      all.find((branch) => !isCut(branch, removed)) ??
      all[0];
    const real = n && branch === truth ? column(n) : undefined;
    return { n, number, state: states[number - 1], branch, truth, real, removed };
  }

  return {
    element,
    show(given) {
      query = given;
      const shown = read();
      const { n, number, state, branch, truth, real, removed } = shown;
      const faults = faultsOf(removed);
      const here = truth ? { column: n } : { state: number, column: n };
      /** Where a branch leads: along the real board, or off it. @param {Branch} branch @param {Params} more */
      function after(branch, more = {}) {
        if (n && branch === truth) return n < LAST_COLUMN ? addressOf({ column: n + 1, ...more }) : undefined;
        return branch.next && !isCut(branch, removed)
          ? addressOf({ state: branch.next, column: n, ...more })
          : undefined;
      }
      const before = real ? (real.n > FIRST_COLUMN ? real.n - 1 : undefined) : n;
      exits = { next: after(branch), back: before ? addressOf({ column: before }) : undefined };
      [back.ariaDisabled, next.ariaDisabled] = [`${!exits.back}`, `${!exits.next}`];
      columnField.show(n ?? "");
      stateField.show(number);

      const toggle = (/** @type {string} */ name) =>
        go(query.with({ without: toggled(removed, name) }), "step");
      const control = (/** @type {string} */ name) => remover(name, removed, toggle);
      const toClosure = (/** @type {string} */ words) =>
        h("a", { href: query.with({ at: "Closure" }) }, words);
      refill(
        alarm,
        (removed.size > 0 || faults.length > 0) &&
          h("div", { class: "warning" }, h("p", {}, verdict(removed)), faultList(removed, addressOfState, 1)),
      );
      refill(
        title,
        truth ? `Column ${grouped(n ?? 0)} is in state ${number}` : `State ${number}`,
        truth && n === FIRST_COLUMN && h("small", {}, " the base case"),
        !truth && n && h("small", {}, ` off the board at column ${grouped(n)}`),
      );
      refill(
        status,
        outcome(shown),
        " ",
        toClosure(faults.length ? `Not closed: ${counted(faults.length, "fault")}.` : "The list is closed."),
      );
      refill(
        body,
        h(
          "div",
          { class: "columns" },
          h(
            "div",
            { class: "stack" },
            boardCard(shown),
            card("The step", story(state, branch, real)),
            branchesCard(shown, {
              to: (i) => addressOf({ ...here, branch: i + 1, at }),
              after: (branch) => after(branch, { at }),
            }),
          ),
          h("div", { class: "stack" }, stateCard(shown, control), graphCard(shown, control)),
        ),
        closureCard(shown, toggle),
      );
    },
  };
}
