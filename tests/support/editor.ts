// Drives the real editor in a real browser, with the mouse.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { after, test } from "node:test"
import { type Browser, chromium, type Locator, type Page } from "playwright-core"
import which from "which"
import { REPOSITORY } from "../../tools/editor/github.ts"
import { serveEditor } from "../../tools/editor/server.ts"
import { ROOT } from "../../tools/project.ts"

const BROWSERS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
]
const NO_BROWSER = "no Chromium or Chrome was found: install one, or set CHROME_PATH"
const executablePath = (process.env.CHROME_PATH ? [process.env.CHROME_PATH] : BROWSERS)
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean)

const { server, origin } = await serveEditor(0)
let browser: Browser | undefined
after(async () => {
    await browser?.close()
    server.close()
})

/** Each test has a fresh profile, and leaves a screenshot in built/screenshots. */
export function editorTest(name: string, body: (page: Page) => Promise<void>) {
    test(name, { skip: !executablePath && !process.env.CI && NO_BROWSER }, async () => {
        assert.ok(executablePath, NO_BROWSER)
        browser ??= await chromium.launch({ executablePath })
        const page = await browser.newPage({
            baseURL: origin,
            viewport: { width: 1700, height: 1250 },
        })
        page.setDefaultTimeout(120_000)
        try {
            await body(page)
        } finally {
            await page.screenshot({
                path: `${ROOT}/built/screenshots/${name.replace(/\W+/g, "-")}.png`,
            })
            await page.close()
        }
    })
}

export async function newProjectWithPong(page: Page) {
    await page.goto("/")
    await page.locator(".newprojectcard").click()
    await page.locator("#projectNameInput").fill("mine")
    await page.getByRole("button", { name: "Create", exact: true }).click()
    await page.locator(".teaching-bubble-close").click()
    await page.getByRole("treeitem", { name: "Extensions" }).click()
    const search = page.getByPlaceholder("Search or enter project URL")
    await search.fill(`https://github.com/${REPOSITORY}`)
    await search.press("Enter")
    await page.locator(".common-extension-card", { hasText: "pong" }).click()
    await page.locator("#blocks-pong").waitFor()
}

export const inWorkspace = (page: Page, blockId: string) =>
    page.locator(`#blocksEditor .blocklySvg .blocklyBlockCanvas .${blockId}`).first()

export const inFlyout = (page: Page, blockId: string) =>
    page.locator(`.blocklyToolboxFlyout .blocklyBlockCanvas .${blockId}`).first()

export async function cornerOf(block: Locator, right = 0, down = 0) {
    await block.waitFor()
    const { x, y } = await block.locator("> path.blocklyPath").first().boundingBox()
    return { x: x + right, y: y + down }
}

/** Drags a block from the toolbox until its top left corner is at the place. */
export async function drag(
    page: Page,
    category: string,
    blockId: string,
    to: { x: number; y: number },
) {
    if (category === "pongmore") await page.locator("#blocks-pong").click()
    await page.locator(`#blocks-${category}`).click()
    const [right, down] = [9, 16]
    await inFlyout(page, blockId).hover({ position: { x: right, y: down } })
    await page.mouse.down()
    await page.mouse.move(to.x + right, to.y + down, { steps: 12 })
    await page.mouse.up()
    await inWorkspace(page, blockId).waitFor()
}

/** Drops a block at the top of the inside of another. */
export async function dragInto(page: Page, category: string, blockId: string, parentId: string) {
    await drag(page, category, blockId, await cornerOf(inWorkspace(page, parentId), 16, 48))
}

export async function typeInto(page: Page, blockId: string, text: string) {
    await inWorkspace(page, blockId).locator(".blocklyShadow .blocklyEditableField").first().click()
    await page.keyboard.type(`${text}\n`)
}

/** The program, as the editor turns it into JavaScript. */
export async function javaScriptOf(page: Page): Promise<string> {
    await page.locator(".javascript-menuitem:visible").first().click()
    await page.locator(".monaco-editor .view-line", { hasText: "pong" }).first().waitFor()
    return page.evaluate("E.getEditor().editor.getCurrentSource()")
}

export const simulator = (page: Page, index: number) =>
    page.frameLocator(`iframe[id^=sim-frame] >> nth=${index}`)

export function ledsOf(page: Page, index: number): Promise<number[]> {
    return simulator(page, index)
        .locator("body")
        .evaluate(() =>
            Array.from(
                { length: 25 },
                (_, i) => globalThis.pxsim?.runtime?.board.ledMatrixState.image.data[i] ?? 0,
            ),
        )
}

export async function pressA(page: Page, index: number) {
    await simulator(page, index).getByRole("button", { name: "A", exact: true }).click()
}

export async function until(page: Page, isDone: () => Promise<boolean>) {
    for (const end = Date.now() + 120_000; !(await isDone()); await page.waitForTimeout(50))
        assert.ok(Date.now() < end, `Not in time: ${isDone.toString()}`)
}

export async function download(page: Page) {
    const started = page.waitForEvent("download")
    await page.locator("#downloadArea .hw-button:visible").click()
    await page.getByRole("menuitem", { name: "Download as File" }).click()
    return readFileSync(await (await started).path(), "utf8")
}
