// The bar above the editor that leads to the games, the tutorials and the examples.
import { pagesIn, titleOf } from "../markdown.ts"

export const RADIO_GAME = "examples/radio-game.md"
const COMPUTER_GAME = "examples/computer-game.md"

const STYLE = `
    #content { position: absolute; top: 32px; bottom: 0; width: 100%; height: auto; transform: translateZ(0); }
    #pong-menu { position: fixed; inset: 0 0 auto; z-index: 500; height: 32px; display: flex; gap: 24px; padding: 0 16px;
        font: 15px/32px sans-serif; white-space: nowrap; background: #b45309; }
    #pong-menu a, #pong-menu summary { display: block; color: white; cursor: pointer; }
    #pong-menu details div { position: absolute; padding: 4px 12px; background: #b45309; }`

export function openablePages(): string[] {
    return [...pagesIn("examples"), ...pagesIn("docs/tutorials")]
}

export function pathThatOpens(page: string): string {
    return `/open/${page.replace(/\.md$/, "")}`
}

export function menuBar(): string {
    const link = (page: string): string => `<a href="${pathThatOpens(page)}">${titleOf(page)}</a>`
    const list = (title: string, pages: string[]): string =>
        `<details name="pong"><summary>${title} ▾</summary><div>${pages.map(link).join("")}</div></details>`
    const games = [RADIO_GAME, COMPUTER_GAME]
    const examples = pagesIn("examples").filter((page) => !games.includes(page))
    const items = [
        ...games.map(link),
        list("Tutorials", pagesIn("docs/tutorials")),
        list("Examples", examples),
    ]
    return `<style>${STYLE}</style><nav id="pong-menu">${items.join("")}</nav>`
}
