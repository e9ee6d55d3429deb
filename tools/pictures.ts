// npm run pictures: makes the icon and the pictures in the docs from the real simulator.
import { writeFileSync } from "node:fs"
import { drawScreens, toGif, toPng } from "./pictures/canvas.ts"
import { filmChart, filmGame } from "./pictures/scenes.ts"
import { ROOT } from "./project.ts"
import { seeCourt } from "./simulator/sight.ts"

function save(file: string, bytes: Uint8Array): void {
    writeFileSync(`${ROOT}/${file}`, bytes)
    console.log(file)
}

const game = await filmGame()
save(
    "docs/images/game.gif",
    toGif(game.map(({ screens, ms }) => ({ canvas: drawScreens(screens, 24), ms }))),
)

const [inRally] = game.filter(({ screens }) => seeCourt(screens[0])?.ball?.y === 3)
save("icon.png", toPng(drawScreens(inRally.screens, 22, { width: 300, height: 200 })))

for (const [name, frames] of Object.entries(await filmChart()))
    save(`docs/images/${name}.png`, toPng(drawScreens(frames, 12)))
