premises:
  table-stakes:
    about: A cheating gambler has won your valley at cards.
    titles:
    - Table Stakes
    - The Gentleman’s Winnings
    - Double or Nothing
    - A Crooked Game
    opening: Lord Lackaday has never lost a game. He plays kings for their cities, and stacks his winnings, inhabitants and all, round the <garden>, whose lawn is his card table and whose sun he had from a drunken god. Last night your brother sat down with him and lost the farm, the valley, and everyone asleep in it. When the last candle is out, his lordship cashes in, and all those people become small change. He cheats, naturally. Hidden among the heaps are his Ace, his Die and his Mirror. Take those, and he must play you fair. You are the sensible one. You have never bet on anything.
    relics:
    - name: Ace
      text: The fifth of its pack. It belongs to whichever suit is needed, and comes when he coughs.
      scene: A silk sleeve hangs from a nail, with no coat attached. You reach up it to the shoulder, and the Ace bites you. By the time you have it pinned, the districts around you are being cut and shuffled.
      homecoming: You nail the Ace to the card table. It runs through hearts, clubs and two suits you have never seen, then sulks.
      power: It trumps whatever is played against you. [fight]
      burden: It comes when he coughs, dragging you by the sleeve. [flee]
    - name: Die
      text: Cut from the anklebone of Luck herself. It falls as he tells it, and she has limped ever since.
      scene: The Die is rolling along by itself, showing six, six, six. You trap it under your hat. At once all the bad throws it has been saving come due, and everything nearby that could fall, snap or wake does so.
      homecoming: You toss the Die on the turf and it shows a two. It seems to enjoy the rest.
      power: Things fall out as you ask them to. [calm]
      burden: You have caught Luck’s limp. [flee]
    - name: Mirror
      text: The size of a thumbnail. It shows him what his opponent holds, and what they can least bear to lose.
      scene: A glint gives away the Mirror, angled to look over your shoulder. In it you see your brother, aged four, holding your hand at a fair. You turn it to the ground, and its owner, struck blind, starts overturning tables.
      homecoming: Face down, the Mirror sinks into the lily pond. The feeling of being watched from behind goes with it.
      power: It shows what anyone can least bear to lose. [spirit]
      burden: He can see you in it too. [grace]
    characters:
    - name: Lord Lackaday
      text: Beautiful, friendly and quite hollow. He has no use for what he wins, and likes the faces people make.
      errand:
        ask: Lord Lackaday bets that you will not go and look at your own valley, stacked with the rest. He would love to see your face.
        done: It is the size of a biscuit, and the chimneys are smoking. You look for a long time, and your face does nothing at all.
        ending: Lord Lackaday’s last words are a compliment on your face. It is the only one that he could never read.
        gain: spirit
      scenes:
      - Lord Lackaday strolls beside you, offering odds on which of your bones will break first. He would take the wrist.
      - Lord Lackaday tips a waiter with a fishing village. You can hear it, tinily, from the man’s pocket.
      - "“Your brother bores me,” says Lord Lackaday. “Leave me him, and have the valley back.” He watches how long you take to refuse."
      - You glimpse Lord Lackaday alone, trying to shuffle. Cards go everywhere. He has never needed to learn a single game.
    - name: Feckless Wim
      text: Your brother. He is extremely sorry, and has thought of a way to win it all back.
      errand:
        ask: Feckless Wim hid some letters, and thinks that you had better read them before you risk your neck for him.
        done: They are from the bank, and have been opened and cried on. He has wrapped them round your winter coat, which he got out of pawn.
        ending: Feckless Wim watched with his eyes shut, and has not bet since. He is learning about drains.
        gain: hp
      scenes:
      - Feckless Wim has a system. He also has one boot, and would like to borrow one of yours.
      - Feckless Wim offers to walk in front, where the traps are. It is the first thing he has offered that was his.
      - "“The farm was gone already,” says Feckless Wim. “Your sensible drainage loan. I hid the letters. I didn’t want you to have been wrong.”"
      - You find Feckless Wim outside a dice game, sitting on his hands and sweating. He has been there three hours, and not gone in.
    - name: Goody Hap
      text: Luck, a lame old woman who sweeps up. She wants her ankle back and does not pick favourites.
      errand:
        ask: Goody Hap has left her broom a long way off, and it is a long way on one ankle. She promises you nothing.
        done: You pick up the broom, and a loose slab drops where you would have been. This sort of thing goes on happening.
        ending: Goody Hap dances off on two good feet. She does not pick favourites, but she does look back.
        gain: pathfinding
      scenes:
      - Goody Hap drops her broom, and it trips something that was creeping up on you. She says not to rely on it.
      - "“You never once asked me for anything,” says Goody Hap. “A whole life of taking an umbrella. A person feels it.”"
      - Goody Hap staked her own foot, she admits. She had never met anyone she could not surprise, and was a little in love.
      - You ask whether a fair game means you will win. “Bless you, no,” says Goody Hap. “It means you might.”
    echoes:
    - An IOU for one cathedral has been used to light a cigar.
    - Green baize shows through where the ground is worn.
    - A king sits on the kerb in his underclothes, explaining that he had three queens.
    - You pick up a penny. The face on it is your neighbour’s, asleep.
    - A croupier’s rake, as long as a street, draws a windmill away.
    - Here is your own gatepost, with a stack of other gateposts.
    - Every horseshoe in this place has been turned upside down.
    - Far off, a little ball rattles round and round, and your stomach waits for it.
    win: One cut of the cards, for everything. You stake yourself, and draw a four. His lordship coughs, coughs again, and turns up a three. He makes a wonderful face, and blows away like cigar ash. All night the cities go home, and towards morning a small valley follows them. You still owe for the drainage. Sometimes, now, you go out without an umbrella.
    lose: The light goes, and a pleasant voice says, “Mine, I think.” You are smaller than you expected, and round, with a milled edge. It is not lonely in the purse, for the whole valley is there. Now and then you clink against your brother, who says that he has a feeling things are about to turn.
