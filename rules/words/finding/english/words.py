"""The words that people use for the same things. Any form of a word stands for all of them."""

# Dropped before phrases are matched, so that "lay your phase down" is "lay phase down".
PADDING = """
    a an the your you're youre their his her its our my it them this that these those s just simply
    actually really very also always already still ever
"""

# Dropped afterwards.
SMALL = """
    about am and are as at be because been being but by can could did do does doing for from get
    had has have having he here house how i if in into is let like may me might of on or please re
    rule say she should so some such than then there they thing to too us use ve want was way we
    were what when whenever where whether which while who whoever whose will with would you ll d t
    allow allowed able must need make happen either family usually normally kind sort something
    though although against ok okay possible legal permitted case current variant variation version
"""

# Forms that a stemmer can't know.
FORMS = {
    "go": "goes went gone",
    "you": "u ur",
    "lay": "laid layed",
    "deal": "dealt",
    "draw": "drew drawn",
    "take": "took taken",
    "buy": "bought",
    "win": "won",
    "lose": "lost",
    "get": "got gotten",
    "make": "made",
    "keep": "kept",
    "hold": "held",
    "throw": "threw thrown",
    "steal": "stole stolen",
    "choose": "chose chosen",
    "give": "gave given",
    "catch": "caught",
    "begin": "began begun",
    "add": "added adding",
    "color": "colour",
    "deuce": "twos",
    "not": "cant cannot dont doesnt didnt isnt arent wont hasnt havent mustnt shouldnt couldnt",
    "1": "one",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "11": "eleven",
    "12": "twelve",
    "15": "fifteen",
    "20": "twenty",
    "25": "twentyfive",
    "50": "fifty",
}

# Each is read as its first. The longest phrase wins, and any other figure is read as "99".
SAME = """
    99, dozen, thirteen, fourteen, sixteen, thirty, forty, hundred
    1, single
    2, both, couple
    not, no, never, without, none, nobody, no 1, nothing, neither, nor, ban, forbid, forbidden,
        illegal, prohibit, barred, disallow, unable, 0, zero
    wild, wild card, wildcard, joker, joker card
    skip, skip card, lose turn, miss turn, lose next turn, miss next turn, sit out, stop card
    natural, natural card, real card, number card, regular card, normal card, non wild, plain card,
        genuine card, actual card, real, non wild card
    playing cards, ordinary cards, ordinary playing cards, regular playing cards, poker cards,
        normal playing cards, standard playing cards, standard cards, regular deck, normal deck,
        ordinary deck, standard deck, ordinary pack, poker deck, 52 card, bicycle cards
    deuces wild, deuces are wild, wild deuces, 2 are wild, 2 and jokers are wild
    face card, picture card, court card
    gap, space between, apart
    touch, adjacent, contiguous, adjoin, abut, next to each other
    action card, special card, power card, custom card, own kind of card, homemade card, uno, twist
    reverse, reverse card, direction, counterclockwise, anticlockwise, counter clockwise,
        other way round,
        other way around, u turn, turn order, order of play
    draw 2, draw 3, draw 4, plus 2, plus 4, pick up 2, pick up 4, take 2 card
    phase, level, contract, stage
    last phase, final phase, phase 10, tenth phase, 10th phase, last level, final level,
        last contract, final contract,
        all phases, all 10 phases, all 10
    player, person, people, folks
    anyone, anybody, someone, somebody, any player
    everyone, everybody, all players, each player, every player, each person
    other, else, another, opponent, rest, rival, remaining players
    own, yourself, themselves, personal, private, yours
    next player, next person, following player, player after, person after, player to left,
        player on left, person to left, person on left, neighbor, neighbour, next in line, to left,
        on left, whoever is next
    group, meld, spread, combination, combo
    set, book, of kind, triple, triplet, trio, pair
    run, straight, sequence
    color, suit, flush, monochrome
    number, rank, digit, denomination
    go out, gone out, get out, first out, is out, empty hand, win round, win hand, round winner,
        winner of round, winner of hand, winner of each round, end round, end hand, finish round,
        finish hand, close round, out first, run out of cards, get rid of all cards, play out,
        play all cards, go outs, out of cards
    lay down, lay, put down, go down, get down, are down, is down, be down, come down, laydown,
        lay phase down, put phase down, make phase, complete phase, finish phase,
        play phase, phase is down, phase down, phase is complete, am down, down,
        make contract, meet contract, complete contract, lay contract down, contract is down
    hit, lay off, layoff, play on, add to, add on, add onto, add cards, build on, play off of,
        play cards on, tack on, extend, play onto, sluff
    discard, throw, throw away, throw out, toss, dump, ditch, chuck
    discard pile, discard stack, throwaway pile, waste pile, trash pile, face up pile
    draw pile, stock, stockpile, draw deck, draw stack, face down pile
    take, pick up, pickup, grab, pull, retrieve, snatch, claim, scoop, pick back up, take back
    swap, exchange, trade, replace, substitute, switch, steal, reclaim, redeem, swap out, reuse
    buy, may i, purchase, buyer
    out of turn, not turn, not on turn, someone else turn, jump in, butt in
    save, stash, bank, reserve, set aside, put aside, tuck, store, squirrel, hold over, carry over
    face down, facedown
    turn up, flip, turn over, face up, upcard, up card, flip over, flip up, reveal
    deck, pack, box
    point, pts, score, total, worth, tally
    penalty, penalize, penalise, punish, punishment, forfeit, fine
    bonus, reward, minus, subtract, deduct, negative, knock off, take off, credit
    move on, advance, move up, move ahead, move forward, progress, go on to, go up, next phase,
        proceed, promote, move along, go ahead, go forward, move to
    jump, skip phase, skip next phase, skip ahead, leap, leapfrog, skip level, skip over,
        skip 1 phase, jump ahead
    go back, move back, drop back, fall back, demote, move down, drop down, previous phase,
        step back, slide back, regress, lose phase, send back, back phase, back 1 phase, drop phase
    miss, fail, not lay down, not make phase, not complete, not finish, not make, not lay,
        not get phase, not go down, not down, not get down, without laying down, incomplete,
        unfinished, not manage, failure, never lay down, not put down
    repeat, retry, redo, try again, stay on, same phase
    stuck, mercy, pity, stall, stranded
    try, attempt
    in row, twice running, times running, rounds running, turns running,
        2 times running, consecutive, consecutively, back to back, in succession, successive
    twice, 2 times, double, second time
    wrap, wrap around, wraparound, loop, circular, round corner, around corner, roll over, cycle,
        12 to 1, 12 1, 12 and 1, 12 back to 1, 12 then 1, 1 follows 12, 1 after 12,
        turn corner, king ace 2, k 2
    most, max, maximum, limit, cap, at most, no more than, not more than, up to, restrict, exceed
    least, at least, minimum, min
    more, extra, additional, further, bigger, larger, longer, spare, surplus, more than
    fewer, less, smaller, shorter, reduce
    remove, take out, leave out, get rid of
    same, identical, match, equal, duplicate, alike
    different, differ, distinct, unique, separate
    several, multiple, many
    unlimited, as many, no limit, any number, as often, infinite
    choose, pick, select, choice, decide, declare, announce, nominate
    target, aim, victim, point at
    random, dice, die, roll, lottery, out of hat, from hat, by chance, by lot, spin, luck of draw
    any order, out of order, whatever order, whichever order, free order
    first, start, begin, opening, initial, starter
    last, final
    end, finish, over, stop, quit, complete
    win, winner, champion, victory, victor
    tie, tiebreak, tiebreaker, tie break, tie breaker, dead heat, same score, equal score
    playoff, play off, sudden death, showdown, shootout
    low, lowest, fewest, lower, smallest
    high, highest, higher, biggest
    furthest, farthest
    immediately, at once, instantly, right away, straight away, on spot, as soon as, instant,
        outright, then and there, moment
    all at once, in 1 go, all together, all in 1
    whole, entire, full
    part, partial, partly, piece, piecemeal, at time, bit by bit, gradually, separately, by group,
        instalment, installment, 1 by 1
    leftover, left in hand, left over, caught with, stuck with, left holding, still in hand,
        remaining cards, cards left, deadwood, unplayed
    stack, pile up, accumulate, cumulative, add up, stack up, pile on, build up
    stalemate, deadlock, drag on, call off, forever, endless, never ending, abandon, too long
    float, floater
    regardless, anyway, no matter, whether or not, even if, even when, even without, automatically
    1 more turn, last turn, final turn, extra turn, another turn, 1 more go, last go, last chance,
        1 more chance, 1 more play, final go, final play, additional turn, 1 more try
"""
