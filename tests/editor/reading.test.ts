import assert from "node:assert/strict"
import { pagesIn, titleOf } from "../../tools/markdown.ts"
import { readText } from "../../tools/project.ts"
import { editorTest, inFlyout, inWorkspace } from "../support/editor.ts"

const START = "/open/examples/computer-game"

editorTest("help on a block opens its page, with the example drawn as blocks", async (page) => {
    await page.goto(START)
    await inWorkspace(page, "pong_play_computer").click({
        button: "right",
        position: { x: 20, y: 20 },
    })
    await page.getByRole("menuitem", { name: "Help" }).click()
    const help = page.frameLocator("#sidedocsframe")
    assert.equal(await help.locator("h1").textContent(), titleOf("docs/play-computer.md"))
    await help.locator("svg .pong_play_computer").nth(2).waitFor()
})

for (const tutorial of pagesIn("docs/tutorials"))
    editorTest(`the tutorial ${titleOf(tutorial)} runs step by step, with hints`, async (page) => {
        await page.goto(START)
        await page.getByText("Tutorials ▾").click()
        await page
            .getByRole("link", { name: titleOf(tutorial) })
            .first()
            .click()
        await page.getByRole("button", { name: "Ok", exact: true }).click()
        const steps = readText(tutorial).split(/^## /m).slice(2)
        for (const [i, step] of steps.entries()) {
            await page.locator(".tutorial-title", { hasText: step.split("\n")[0] }).waitFor()
            await page.locator(".tutorial-hint .tutorial-callout-button").click()
            await page
                .locator(
                    step.includes("```blocks")
                        ? ".tutorial-callout svg [class*=pong_]"
                        : ".tutorial-callout p",
                )
                .first()
                .waitFor()
            await page.locator(".tutorial-callout-close").click()
            if (i < steps.length - 1)
                await page.getByRole("button", { name: "Next", exact: true }).first().click()
        }
        await page.locator("#blocks-pong").waitFor()
    })

for (const language of ["de", "ja", "ar"])
    editorTest(`the toolbox is translated into ${language}`, async (page) => {
        await page.goto(`/?lang=${language}#example:/local/0/computer-game`)
        await page.locator("#blocks-pong").click()
        const strings = JSON.parse(readText(`_locales/${language}/pong-strings.json`))
        const shown = (await inFlyout(page, "pong_play").textContent()).replace(/\s/g, " ")
        for (const words of [
            ...strings["pong.play|block"].split("$role"),
            strings["PongRole.Automatic|block"],
        ])
            assert.ok(shown.includes(words.trim()), shown)
    })
