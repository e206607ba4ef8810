tables:
  prowler:
  - A magpie is unpicking the chalk arrows that earlier Seekers drew. It flies at your face before you can memorise any.
  - "Something with a dozen knees is winding up a lost explorer’s [edge: guide string]. It has nearly reached the end, and you."
  - "The [light: candle thief], all fingers and wax burns, is sorting his takings. He sniffs, and knows just how many you have."
  - "An abandoned knapsack crawls about, feeding itself. Its [edge: buckles] are wet, and it makes for your back with dreadful eagerness."
  - Dragging a stolen sword by the tassel, a weasel is moving house. It will not be hurried or stepped over.
  - "A [light: shadow] that has lost its owner is sawing at the heels of yours with a bit of flint."
  - "Hunched over a boot, a [word: goblin] is eating the laces like noodles. It sees that you have brought seconds."
  - One gargoyle, no bigger than a teapot, is practising drops. It climbs back up and shuffles along until it is over you.
  - A centipede wearing many different rings is searching a glove for more. It rears up to look at your hands.
  - Crumpled and furious, a wrong map is tearing up a better one. It cannot allow you to tell anyone.
  - A crow is prising the buttons off a lost coat. It prefers them with the thread warm, and hops at you.
  - "Yesterday’s [warmth: nightmare] has followed you in, shrunk to the size of a cat. It is sharpening itself on the ground."
  brute:
  - "A minotaur is moving a wall six feet to the left, as instructed. His [word: instructions] also cover witnesses."
  - "Rusted into her [edge: armour], a Seeker from long ago is hacking her way home. Everything looks like the last obstacle."
  - An ogre sits trying on the hats of previous visitors. None fits, and he has high hopes of yours.
  - "The [light: dead end] in front of you stands up. It has been getting fat on people who stop to check their maps."
  - Nose to the ground, an anteater as tall as a door is following your trail backwards. It has just realised.
  - A stone lion has left its gatepost to look for its twin. It smashes each thing that turns out otherwise.
  - "A great blind serpent is shedding its skin, and is [warmth: sore all over]. Your footsteps hurt it, and it wants them stopped."
  - Lost property has rolled itself into a ball ten feet high. Arms stick out of it, and some are waving you away.
  - "A [word: toll collector], grown to fit his booth, walks about in it like a tortoise. The toll is one leg."
  - "Antlers scrape on either side as a huge [warmth: elk] forces its way along. It has been unable to turn round for years."
  - The sweeper clears away whatever is left of Seekers, with an iron broom. Today he is running ahead of schedule.
  - A door strides by with its frame, looking for somewhere to be shut. It slams on anything that tries to pass.
  hazard:
  - "Dust trickles from a [light: seam] overhead. The labyrinth is about to rearrange this part, and one gap will be left."
  - A neat row of holes runs along each side of the way. Between them lies a hat with matching ventilation.
  - Your dropped crumb rolls uphill, then up the wall. In a moment the rest of this place will follow it.
  - "The ground ahead is painted on [edge: canvas], rather well. It sags in the middle and stirs in the draught."
  - "An earlier traveller has [word: chalked] NOT THE LEFT ONE beside two narrow gaps. There is no telling which way she was facing."
  - "Frayed to a few strands, a rope spans a gap that [warmth: breathes cold]. A ledge goes round, some of the way."
  - Your flame stretches tall and turns green. The air is bad here, and is worse in one direction than the other.
  - A deep groove runs down the path, polished by something round. The pebbles in it have started to dance.
  - "Mousetraps cover the ground by the thousand, all set, each touching the next. A few [light: bare patches] are spaced like footsteps."
  - You pass your own footprints for the third time, and now there is blood in them. Which turning have you missed?
  - "Behind you a [edge: portcullis] drops, then a nearer one, then a nearer. Slots run overhead all the way to the next corner."
  - Every hair on your arms lifts. Blue sparks are walking between the metal things ahead, and you are carrying several more.
  spirit:
  - A Seeker who died one step from home asks how close she came. She thinks that it was miles. [pay hp for hint]
  - "The mason who laid this stretch never saw [light: the plan]. Cap in hand, he asks you what he built. [pay charm for hint]"
  - "Coming the other way is yourself, older and empty-handed. You are asked for [word: one good reason] not to turn back together. [pay hp for scout]"
  - "A ghost has carried a [word: message] so long that she has forgotten who it’s for. Would you hear it, in case? [pay candle for hint]"
  - "Sitting on his own bones, a Seeker asks you to [warmth: wait with him] until he is used to it. [pay candle for calm]"
  - The life you did not choose has caught up at last. It shows you round, and asks if you are happy. [pay hp for scout]
  - "The smoke of all your [light: burnt candles] gathers into a woman, who asks what you did with the time. [pay candle for hint]"
  - Two ghosts have been searching for each other, always one corner apart. The first asks whether she should stop. [pay candle for scout]
  - "An empty chair is drawn out for you, and a [warmth: kind voice] asks who would really mind if you gave up. [pay hp for calm]"
  - Holding out his dented crown, a dead king asks if his name is remembered. You have never heard it. [pay charm for scout]
  - Your echo declines to repeat you. It has some doubts about the whole expedition, and would like them answered first. [pay charm for calm]
  - A veiled figure offers to carry your fear for a while. You need only take it out and show her. [pay charm for calm]
  cache:
  - Under a small cairn are oatcakes and a note. “Turning back. You have these. Hope you are better at it.”
  - A thread of sunlight has found its way in from somewhere. You stand in it, one part of you at a time.
  - Deep in your own pack is a parcel that you never put there. You know the knot, and the gingerbread.
  - Clean water wells from a crack, and a tin cup has been chained beside it, at some trouble.
  - The last camper banked the embers properly. One breath wakes them, and there is soup left in the pot.
  - A hen has been following you for some time. She clears her throat and lays a hard-boiled egg.
  - Wild strawberries have seeded from a dropped lunch, and spread in the shape of the person who dropped it.
  - Rolled in oilcloth are a needle, lint and a page of instructions, with cheerful drawings by a surgeon’s child.
  stranger:
  - "A mapmaker with a dry pen asks for a thimbleful of blood. She offers [edge: a compass needle] that flinches from mistakes."
  - "Shivering in a nightshirt, a sleepwalker begs an hour in your coat. He will give you [light: the lamp he dreamed of]."
  - "An old soldier wants carrying as far as the next corner, and is heavier than he looks. [warmth: His greatcoat] is your fare."
  - "The tooth merchant is one short of a set, and has warmed her pliers. She pays with [edge: a shark’s tooth]."
  - "A hedgehog in a thorn snare asks you to use your bare hands. He will give you [edge: his sharpest spine]."
  - "Her lantern burns body heat, and the pilgrim has run out. Refill it, and she will unpin [warmth: her woollen hood]."
  - "One arm of a knight sticks out from under fallen stone. Dig him free, and [word: his word of honour] is yours."
  - "A very small god, without worshippers, asks for a token sacrifice. It can manage [light: one small sunrise], in a thimble."
  place:
  - name: The Masons’ Lunch
    text: The builders stopped here to eat, and scratched a gaming board on a spare block. The pebbles are in mid-game. Whoever was playing white has been cheating, and is losing anyway.
  - name: Five Wrong Ways
    text: A signpost leans at a meeting of paths, with every arm corrected in a different hand. The corrections have been corrected. Near the bottom, very small, is an apology from the carpenter.
  - name: The String Ends
    text: Hundreds of guide threads arrive from all directions, wool and silk and fishing line, and run out within a yard of each other. Their owners seem to have gone on regardless.
  - name: The Model Maze
    text: A copy of the labyrinth covers the ground, ankle high and finely made. As you step across it, a vast sole passes over you, far up, and comes down somewhere ahead.
  - name: Stub Shrine
    text: Seekers have left their candle ends in this niche until the wax has flowed out over the path. Fingernails have pressed messages into it. Most are names, and one is a recipe.
  - name: The Spare Parts
    text: Arches, corners and short flights of steps are stacked here under sacking, ready for the next alteration. You recognise a turning that you took an hour ago. It is warm.
  - name: The Settler’s Corner
    text: One traveller gave up here and made the best of it. There is a swept step, a bed of leeks and a name board, which says that this was the destination all along.
  - name: The Fallen Keystone
    text: An arch stands over the way with a gap at its crown, and the missing stone lies beneath. Nothing holds the rest up except habit. You go under without mentioning it.
  - name: The Seam
    text: Two gangs of builders met here, working from opposite ends, and were out by a yard. A plank bridges the difference. Each side has carved its opinion of the other.
  - name: The Sunward Scratches
    text: People who missed the sun have drawn it here, thousands of times, in chalk and soot and jam. The later ones are copied from the earlier, and have begun to grow legs.
