/** Turns the counters of the rules into events, the same way on master and slave. */
namespace __pong.events {
    /** On the message bus. A PongEvent has the value one above it, because 0 means "any". */
    export const SOURCE = 20560
    export const FRAME = 100

    export let playedMs = 0

    let seenMatches = 0
    let seenRally = 0
    let seenWallHits = 0
    let seenMyScore = 0
    let seenTheirScore = 0
    let resultIsDue = false

    export function announce(): void {
        if (seenMatches != rules.matches) {
            seenMatches = rules.matches
            seenWallHits = rules.wallHits
            seenMyScore = 0
            seenTheirScore = 0
            resultIsDue = true
            playedMs = 0
            raise(PongEvent.MatchStarted)
        }
        for (; ((rules.wallHits - seenWallHits) & protocol.COUNTER_MASK) != 0; seenWallHits++)
            raise(PongEvent.WallHit)
        announceHits()
        for (; seenMyScore < rules.myScore; seenMyScore++) raise(PongEvent.PointWon)
        for (; seenTheirScore < rules.theirScore; seenTheirScore++) raise(PongEvent.PointLost)
        announceResult()
    }

    export function announceLink(isLost: boolean): void {
        if (isLost == status.has(status.LINK_LOSS_ANNOUNCED)) return
        status.mine ^= status.LINK_LOSS_ANNOUNCED
        raise(isLost ? PongEvent.LinkLost : PongEvent.LinkRestored)
    }

    /** Hits take turns, and the ball is heading away from whoever made the last. */
    function announceHits(): void {
        if (rules.rally < seenRally) seenRally = 0
        for (; seenRally < rules.rally; seenRally++) {
            const headingAfter =
                ((rules.rally - seenRally) & 1) == 1 ? rules.heading : -rules.heading
            raise(headingAfter < 0 ? PongEvent.Hit : PongEvent.OpponentHit)
        }
    }

    function announceResult(): void {
        if (rules.phase < rules.Phase.Result) return
        if (rules.phase == rules.Phase.Waiting) return
        if (resultIsDue)
            raise(rules.myScore > rules.theirScore ? PongEvent.MatchWon : PongEvent.MatchLost)
        resultIsDue = false
    }

    function raise(event: PongEvent): void {
        sound.start(event)
        control.raiseEvent(SOURCE, event + 1)
    }
}
