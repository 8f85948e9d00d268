// Drives the example page in headless Chromium, and leaves pictures of it in screenshots/.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

const PAGE = new URL("example.html", import.meta.resolve("knightpath")).href;
const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** Runs `drive` on the page, which may neither throw nor fetch anything but itself. */
function onPage(name, hash, options, drive) {
  test(name, async () => {
    const page = await browser.newPage({
      offline: true,
      viewport: { width: 1000, height: 800 },
      ...options,
    });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on(
      "request",
      (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()),
    );
    await page.goto(PAGE + hash);
    await page.waitForSelector("[role=gridcell]");
    await drive(page, (selector) => page.textContent(selector));
    await page.screenshot({ path: `screenshots/${name.split(" ")[0]}.png`, fullPage: true });
    assert.deepEqual(faults, []);
  });
}

onPage(
  "clicks set the ends and obstacles, and the address shares them",
  "",
  {},
  async (page, text) => {
    assert.equal(await text("#answer"), "6 moves, by 108 shortest routes");
    await page.click("[data-name=d4]");
    await page.check("[value=blocked]");
    await page.click("[data-name=c2]");
    assert.equal(await text("#route"), "a1 b3 d4");
    await page.check("[value=from]");
    await page.click("[data-name=e1]");
    assert.equal(await text("#answer"), "2 moves, by 1 shortest route");
    assert.equal(await page.getAttribute("[data-name=d4]", "aria-label"), "d4, target, distance 2");
    assert.equal(new URL(page.url()).hash, await page.getAttribute("#share", "href"));
    await page.reload();
    await page.waitForSelector("[role=gridcell]");
    assert.equal(await text("#route"), "e1 f3 d4");
  },
);

onPage("keys do all that clicks do", "", {}, async (page, text) => {
  const keys = "Tab Tab ArrowRight s ArrowUp ArrowUp ArrowRight o ArrowUp ArrowUp ArrowRight Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.equal(await text("#route"), "b1 d2 f1 e3 d5");
});

onPage("fen is pasted, and its knight starts", "#width=12", {}, async (page, text) => {
  await page.fill("[name=fen]", "r4rk1/pp2bppp/2n1b3/3pP3/3P4/4BN2/PP3PPP/RN2KB1R w KQ - 0 1");
  await page.click("[data-name=g7]");
  assert.equal(await text("#route"), "b1 d2 c4 d6 f5 g7");
  await page.check("[name=safe]");
  assert.equal(await text("#answer"), "No route from b1 to g7");
  await page.uncheck("[name=safe]");
});

const phone = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
onPage(
  "phone takes taps, another board and another piece",
  "#blocked=c4+d3",
  phone,
  async (page, text) => {
    await page.fill("[name=width]", "9");
    await page.fill("[name=height]", "10");
    await page.press("[name=height]", "Enter");
    await page.fill("[name=piece]", "zebra");
    await page.tap("[data-name=i10]");
    assert.equal(await text("#answer"), "No route from a1 to i10");
    await page.tap("#clear");
    assert.match(await text("#route"), /^a1 .* i10$/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
);

const markup = encodeURIComponent('"><img src=x onerror=alert(1)>');
onPage("text from the address stays text", "", {}, async (page, text) => {
  for (const name of ["from", "to", "blocked", "piece", "fen"]) {
    await page.goto(`${PAGE}#${name}=${markup}&height=${markup}`);
    await page.waitForFunction(
      (name) => location.hash.includes(name) && document.querySelector(".fault"),
      name,
    );
    assert.match(await text("#answer"), /<img/);
    assert.equal(await page.locator("img").count(), 0);
  }
});
