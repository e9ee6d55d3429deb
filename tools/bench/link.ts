import { compileForSimulator } from "../compiler/compile.ts"
import { GAMES } from "../programs.ts"
import { classroomAir, lossyAir } from "../simulator/air.ts"
import { eventsOf, LOG_EVENTS } from "../simulator/event-log.ts"
import { addPlayer } from "../simulator/player.ts"
import { screensAgree, seeCourt } from "../simulator/sight.ts"
import { World } from "../simulator/world.ts"

export interface Traffic {
    packetsPerSecond: number
    shareOfScreensDiffering: number
}

const LISTENING_MS = 2000
const PRESSES_WITHIN_MS = 3000

/** Two modelled players. Every ms counts in which the master shows a ball between the paddles. */
export async function measureTraffic(loss: number, ms: number): Promise<Traffic> {
    const world = new World(1, lossyAir(loss))
    const master = world.addBoard(
        await compileForSimulator("pong.setWinningScore(99); pong.play(PongRole.Master)"),
    )
    const slave = world.addBoard(await compileForSimulator("pong.play(PongRole.Slave)"))
    world.run(LISTENING_MS)
    for (const board of world.boards) {
        addPlayer(world, board)
        board.tap("A")
    }

    let [counted, differing, packets] = [0, 0, 0]
    for (let i = 0; i < ms; i++) {
        const sent = world.packets.length
        world.run(1)
        const row = seeCourt(master.leds())?.ball?.y
        if (row === undefined || row === 0 || row === 4) continue
        counted++
        packets += world.packets.length - sent
        if (!screensAgree(master.leds(), slave.leds())) differing++
    }
    return {
        packetsPerSecond: (1000 * packets) / counted,
        shareOfScreensDiffering: differing / counted,
    }
}

/** For each pair of desk mates in each room: the ms from its second press until both boards play. */
export async function measurePairing(size: number, loss: number, rooms: number): Promise<number[]> {
    const code = await compileForSimulator(LOG_EVENTS + GAMES.radio.source)
    return Array.from({ length: rooms }, (_, seed) => {
        const world = new World(seed)
        world.air = classroomAir(world.boards, loss)
        const boards = Array.from({ length: size }, () => world.addBoard(code))
        const pressedAt = boards.map(
            () => LISTENING_MS + Math.floor(world.random() * PRESSES_WITHIN_MS),
        )
        boards.forEach((board, i) => world.clock.after(pressedAt[i], () => board.tap("A")))
        world.runUntil(() => boards.every((board) => eventsOf(board).length > 0), 20_000)

        const startedAt = boards.map((board) => eventsOf(board)[0].at)
        const later = (times: number[], desk: number): number =>
            Math.max(times[2 * desk], times[2 * desk + 1])
        return Array.from(
            { length: size / 2 },
            (_, desk) => later(startedAt, desk) - later(pressedAt, desk),
        )
    }).flat()
}
