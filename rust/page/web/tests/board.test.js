import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertFitsWidth,
  assertHas,
  assertInSight,
  at,
  atBothSizes,
  cardText,
  enter,
  press,
  problems,
  queens,
  reload,
  settle,
  visit,
} from "./browser.js";

/** @import { Page } from "playwright-core" */

/** The chosen square, as the command writes one. @param {Page} page */
const chosen = async (page) =>
  (await page.locator(".place dd").allInnerTexts()).join(" ").replaceAll(",", "");

/** The middle of the board, where a far square is shown. @param {Page} page */
async function middle(page) {
  const box = await page.getByRole("application").boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test(
  "rows and winning moves are the command's",
  at("", async (page) => {
    for (const [from, count] of /** @type {const} */ ([
      [0n, 20_000],
      [2n ** 64n - 500n, 1000],
      [10n ** 1000n, 300],
    ])) {
      const rows = await page.evaluate(
        async ({ from, count }) => {
          return (await import("#model/queens"))
            .queensFrom(from, count)
            .map(({ y }) => y)
            .join("\n");
        },
        { from, count },
      );
      assert.equal(rows, queens("rows", "--from", `${from}`, "--count", `${count}`));
    }
    const squares = [1n, 5n, 47n, 1000n, 10n ** 100n].flatMap((x) =>
      [0n, 5n, 9n, 12n, 16n, 20n].map((k) => ({ x, y: (x * k) / 10n })),
    );
    const moves = await page.evaluate(
      async (squares) => squares.map((await import("#model/game")).winningMove),
      squares,
    );
    for (const [i, { x, y }] of squares.entries()) {
      const to = moves[i];
      assert.equal(to === undefined, queens("move", `${x}`, `${y}`) === "losing");
      if (!to) continue;
      // A square may have several winning moves.
      assert.equal(queens("move", `${to.x}`, `${to.y}`), "losing");
      assert.ok(to.x === x ? to.y < y : to.x < x && [0n, x - to.x, to.x - x].includes(y - to.y));
    }
  }),
);

test(
  "every square below a queen has an attacker, and hers has none",
  at("", async (page) => {
    const wrong = await page.evaluate(async () => {
      const { attackers, queensFrom } = await import("#model/queens");
      return queensFrom(440n, 10).flatMap((queen) => {
        const squares = Array.from({ length: Number(queen.y) + 1 }, (_, y) => ({ x: queen.x, y: BigInt(y) }));
        return squares.filter((square) => (attackers(square).length === 0) !== (square.y === queen.y));
      });
    });
    assert.deepEqual(wrong, []);
  }),
);

test(
  "a queen shows her digits, her formula and her distance",
  at("#board", async (page) => {
    await enter(page, "Column", "12");
    assert.equal((await page.locator(".run b").allInnerTexts()).join(""), "10101");
    assertHas(await cardText(page, "Her digits, through the automaton"), "= 8 − 2 + 0 = 6");
    assertHas(await cardText(page, "Her distance from her line"), "−1.416408");
    const bounds = queens("check", "certificates", "--only", "automaton");
    for (const side of ["lower", "upper"]) {
      const shown = (await page.locator(".gauge span").allInnerTexts()).map((end) =>
        Number(end.replace("−", "-")),
      );
      for (const [i, end] of ["infimum", "supremum"].entries()) {
        const [, a, b, denominator] =
          new RegExp(`${side} ${end}.* = \\((\\S+) - (\\S+)\\)/(\\d+)`).exec(bounds) ?? [];
        const value = (/** @type {string} */ term) =>
          parseInt(term) * (term.includes("sqrt") ? Math.sqrt(5) : 1);
        const outward = (i ? 1 : -1) * (shown[i] - (value(a) - value(b)) / Number(denominator));
        assert.ok(0 < outward && outward < 1e-6, `${side} ${end}: ${shown[i]}`);
      }
      await enter(page, "Column", "10^100");
    }
    assert.equal(await chosen(page), `${10n ** 100n} ${queens("row", "10^100")}`);
    await press(page, "all 479");
    assert.equal(await page.locator(".run b").count(), 479);
  }),
);

test(
  "numbers are read as the command reads them, or refused beside the field",
  at("#board", async (page) => {
    for (const typed of [
      " +007 ",
      "1,000,000",
      "1_000",
      "2.5E+9",
      "1500e-2",
      "2**64",
      "2^3^2",
      "1 - 2 + 3*10^2",
    ]) {
      await enter(page, "Column", typed);
      assert.equal((await chosen(page)).split(" ")[1], queens("row", typed), typed);
    }
    const before = await chosen(page);
    const refusals = {
      "": "natural",
      "1,5": "natural",
      "<b>1</b>": "natural",
      "-1": "negative",
      1.5: "whole",
      "1.000": "ambiguous",
      "9^9^9^9": "limit",
      "1e1001": "limit",
    };
    for (const [typed, cause] of Object.entries(refusals)) {
      await enter(page, "Column", typed);
      assertHas(await page.locator(".field:has([aria-invalid=true]) [role=alert]").innerText(), cause);
      assert.equal(await chosen(page), before);
    }
  }),
);

atBothSizes("what is typed or chosen is never thrown away", "#board?column=1000&zoom=20", async (page) => {
  await page.getByRole("application").press("ArrowDown");
  const square = await chosen(page);
  await press(page, "Go");
  assert.equal(await chosen(page), square);
  await page.getByRole("textbox", { name: "Column" }).fill("46");
  await press(page, "Next queen");
  assert.equal(await chosen(page), `47 ${queens("row", "47")}`);
});

test(
  "the mouse chooses, drags and zooms, and the address brings it all back",
  at("#board?column=1000&zoom=20", async (page) => {
    const [{ x, y }, row] = [await middle(page), Number(queens("row", "1000"))];
    await page.mouse.click(x, y + 20);
    assert.equal(await chosen(page), `1000 ${row - 1}`);
    const attacker = queens("move", "1000", `${row - 1}`).replace(" ", ", ");
    assertHas(await cardText(page, "The chosen square"), `The queen on (${attacker}) attacks it`);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 200, y, { steps: 2 });
    await page.mouse.up();
    await page.mouse.click(x, y);
    assert.equal(await chosen(page), `1010 ${row}`);
    await page.mouse.wheel(0, 400);
    await page.waitForURL(/column=1010.*zoom=7\.358/);
    await reload(page);
    assert.equal(await chosen(page), `1010 ${row}`);
  }),
);

test(
  "the camera's address can be read wherever it stands on a line",
  at("#board?column=1000&zoom=90&follow=upper", async (page) => {
    for (let i = 0; i < 20; i++) {
      await page.getByRole("application").press("Shift+ArrowRight");
      assert.equal(await problems(page), "");
    }
  }),
);

test(
  "the keyboard alone follows a line, chooses, pans and zooms",
  at("#board?column=10^30&zoom=20", async (page) => {
    const all = queens("rows", "--from", "10^30", "--count", "20", "--format", "bfile").split("\n");
    const lower = all.filter((line) => BigInt(line.split(" ")[1]) < 10n ** 30n);
    /** @param {string[]} keys */
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await type(...Array(9).fill("Tab"), "Enter");
    assert.equal(await chosen(page), lower[0]);
    await type(...Array(5).fill("Tab"), "ArrowRight", "]");
    assert.equal(await chosen(page), lower[2]);
    await type("ArrowUp", "+", ...Array(9).fill("Shift+ArrowRight"));
    assertHas(await cardText(page, "The chosen square"), "The queen of this column is below it");
    await page.waitForURL(/row=\d+&zoom=30&follow=lower&centre=/);
  }),
);

atBothSizes(
  "the game refuses a wrong move in words, and is lost without care",
  "#board?column=1&row=1&play=1,1",
  async (page) => {
    const status = page.getByRole("status");
    await page.getByRole("application").press("ArrowUp");
    await page.keyboard.press("Enter");
    assertHas(await status.innerText(), "(1, 2) is not on a gold line");
    for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
    assert.match(
      await status.innerText(),
      /You move to \(0, 2\)\.\s+The page moves to \(0, 0\)\.\s+You cannot move/,
    );
    await assertInSight(status);
    await press(page, "End the game");
    assert.equal(await chosen(page), "0 0");
  },
);

test(
  "on a phone, the game has large squares, steady buttons, and no moves under the axes",
  at(
    "#board?column=100&row=40",
    async (page) => {
      await press(page, "Play from this square");
      await settle(page);
      assert.ok(Number(/zoom=(\d+)/.exec(page.url())?.[1]) >= 36);
      const [{ x, y }, status] = [await middle(page), page.getByRole("status")];
      await assertInSight(page.getByText("Take turns"));
      await page.touchscreen.tap(20, y);
      assertHas(await status.innerText(), "starts on (100, 40)");
      await page.touchscreen.tap(x - 36, y);
      assertHas(await status.innerText(), "You move to (99, 40)");
      await assertInSight(status);
      await press(page, "Undo");
      const hint = page.getByRole("button", { name: "Hint" });
      const place = await hint.boundingBox();
      await hint.tap();
      assert.deepEqual(await hint.boundingBox(), place);

      // A tap on a small square only chooses it.
      await visit(page, "#board?play=100,40&zoom=11");
      await page.touchscreen.tap(x - 22, y);
      assertHas(await status.innerText(), "You can move to (98, 40)");
    },
    PHONE,
  ),
);

test(
  "on a phone, in the dark, fingers tap and pinch a painted board",
  at(
    "#board?column=1000&zoom=20",
    async (page) => {
      await assertFitsWidth(page);
      const { x, y } = await middle(page);
      await page.touchscreen.tap(x + 40, y);
      assert.equal(await chosen(page), `1002 ${queens("row", "1000")}`);
      const session = await page.context().newCDPSession(page);
      for (const [type, reach] of /** @type {const} */ ([
        ["touchStart", 30],
        ["touchMove", 60],
        ["touchEnd", 0],
      ])) {
        const touchPoints = reach ? [-reach, reach].map((dx, id) => ({ x: x + dx, y, id })) : [];
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await page.waitForURL(/zoom=40/);
      // The dark theme's teal.
      await page.waitForFunction(() => {
        const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
        const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
        return pixels && new Uint32Array(pixels.buffer).includes(0xffb0b535);
      });
    },
    { ...PHONE, colorScheme: "dark" },
  ),
);
