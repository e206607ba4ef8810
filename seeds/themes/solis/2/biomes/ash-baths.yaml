biomes:
  ash-baths:
    blurb: The volcano buried the spa, and the water has been perfect ever since. Lie back; the warmth will last.
    places:
    - name: The Undressing Room
      text: Robes hang from every peg, grey and soft, and fall to powder at a breath. The floor is as warm as a sleeping dog. Slowly, without consulting you, your shoulders come down.
    - name: The Lukewarm Hour
      text: Water and air are both so exactly the heat of your blood that you lose track of your edges. Ash sifts through the skylight, slowly, and lies on the pool like cream.
    - name: Pumice Shallows
      text: Stones float here, nudging one another in the milky water. They gather round your ankles as you wade and begin, with great tenderness, on the hard skin of your heels.
    - name: The Oil Library
      text: Almond, cedar, bitter orange, myrrh. The jars slumped in the heat and have been leaking ever since, down the shelves and over the marble. You will smell wonderful for a week.
    - name: Terrace of the View
      text: Couches stand along the balustrade, all facing the mountain. The eruption was a marvellous sight, and no one liked to be first to leave. The cushions keep the shape of their elbows.
    - name: The Black Mirror Pool
      text: Lava came down the steps one at a time, like any nervous bather, and lay down, and turned to glass. It is warm underfoot. Far below the polish, something red turns over.
    - name: The Hypocaust
      text: Brick pillars hold up the floors above, and here beneath them the heat is kept. Pools and furniture have dropped through over the years. Warm air strokes your back, urging you to lie down.
    - name: The Dolphin Mosaic
      text: Sweep the ash aside with your foot and there is blue, and a fin, and a laughing eye. Warm water slides over the tiles so thinly that the whole sea seems to breathe.
    - name: Mud of the Empress
      text: Rose-grey and thick as custard, it rises in slow bubbles that open with a kiss. A gilt rail leads down into it. One pearl slipper waits on the brink, baked hard.
    - name: The Towel Loft
      text: Hot linen rises to the rafters in soft white cliffs, aired by a crack in the earth. Sounds arrive late and muffled. Wherever you lean, the wall gives, and smells of lavender and matches.
    - name: Lovers’ Alcove
      text: The ash has kept a hollow here in the shape of two people, with no wall between them. Bathers leave figs at the opening. The air inside has never cooled.
    - name: Sulphur Lace Gallery
      text: Yellow crystals have crept over the lamps, the harp and the half-finished game of draughts, a thread each year. Vents sigh along the skirting. Your buckles blush, and then slowly blacken.
    - name: The Cold Plunge
      text: COLD, says the lintel, but the mountain has seen to that. Steam idles over the deep green water, and the marble nymph who used to shiver beside it has softened into a sprawl.
    - name: Strigil Court
      text: "Bronze scrapers hang in the colonnade and chime when the hot wind stirs. Beneath them lies everything that bathers have had taken off: sweat, road dust, a regiment’s tattoos, some wedding vows."
    - name: The Dripping Dome
      text: Steam climbs into the painted heavens, gathers on the gods and comes down again, one fat warm drop at a time. Each finds the nape of your neck and takes the long way down.
    - name: Fig Tree Atrium
      text: Nothing feeds a tree like a catastrophe. It has filled the courtyard, leaning on its elbows, and the fruit bakes on the branch and splits. Syrup ticks into the soft grey drifts.
    - name: The Long Afternoon
      text: Red light lies across rows of daybeds, as though the sun were just going down. It comes from a fissure, and has been just going down for centuries. A fan turns, barely.
    - name: Travertine Steps
      text: Basin spills into basin, white and round-lipped, all down the slope. Whatever soaks here grows a smooth stone skin. You pass a sponge, a sandal and a novel, open near the end.
    - name: The Perfumed Flue
      text: They burned sandalwood here for so long that the soot is worth more than gold. It furs the walls like velvet. Your hand sinks in to the wrist and comes out gloved and fragrant.
    - name: Black Sand Beds
      text: Rows of shallow troughs have been raked ready, each with a wooden pillow and a paper parasol. The sand ticks with heat. It pours over your boots, heavy as a hand asking you to stay.
    - name: The Melted Bar
      text: Goblets droop over the counter’s edge like tulips. The wine mulled itself in the cellar, and comes up through the floor as a pink mist, so that breathing makes you mildly fond of everything.
    - name: Caldera Lido
      text: The tiles simply stop, and there is the crater, brimming and turquoise, with a diving board. Flakes drift down, warm as breath, and settle on your lashes. Nothing here is expected of you.
    prowler:
    - A salamander lies basking in a soap dish, turning itself to glow evenly. It pours over the rim towards your bare wrist.
    - "Plump and rosy, a [edge: sponge] is finishing the last of a bather. It drifts your way, with room for a little more."
    - A bronze scraper has worn its client down to nothing, in long, loving strokes. It lifts its edge and looks for another.
    - "Curled on the hot pipes, a cinder cat kneads a towel into flames. She stretches, and chooses [warmth: your lap]."
    - A pair of curling irons is frizzling the ferns, one frond at a time. It snaps, glows and reaches for your ear.
    - "One plaster cupid has come unstuck in the damp, and lolls overhead, dipping arrows in boiling mud. He [word: yawns] and takes aim."
    - "The manicurist, a wisp of soot with ten [edge: glass nails], is filing them. She has always preferred to start at the knuckle."
    - "Something slim and scalding is swimming lengths [light: under the rose petals]. The petals brown along its wake, which bends towards you."
    - "A snow monkey soaks with closed eyes, peeling a boiled egg. You are [light: in his light], and he has very long teeth."
    - "[edge: Hot towels] are wringing themselves over a basin. One slides off the pile, steaming, and feels its way up towards your face."
    - Tweezers stalk along the tiles like a wading bird, plucking the statues’ eyebrows. They have just noticed your eyelashes.
    - "An [warmth: ember] has crept from the brazier and is licking up spilt oil, drop by drop. The trail ends at your boots."
    - A mosaic swordfish is prising itself off the floor, one glittering tile at a time. It works its point free last.
    - Birch twigs swish through the vapour, beating the dust from an empty bench. They pause, quiver, and discover your calves.
    - A lapdog, baked hollow and light as meringue, guards a pair of sandals. When it snarls, you can see the fire inside.
    - "Preening on the fountain, a phoenix chick tries again and again to catch light. It [warmth: needs tinder], and admires your hair."
    brute:
    - "The masseur is basalt to the shoulders, and is kneading a column into gravel. “So much tension,” [word: he murmurs], looking at you."
    - A hippopotamus of hot mud wallows right across your way, blowing bubbles. Her yawn goes on opening as she rises.
    - One long tongue of lava is trying the couches in turn, burning each. It heaps itself up and leans towards something softer.
    - Oiled and gleaming, a marble wrestler has been limbering up since the eruption. He opens his arms to you, delighted.
    - "An empty litter lurches by on four stone bearers, collecting guests for the boiling room. They [word: will not hear] of your walking."
    - "A senator, soaked until he fills the pool, is [word: dictating] his memoirs. He ducks interrupters until they stop."
    - "Loop upon loop, a python lies draped over the boiler, shedding. Her new skin is [warmth: chilly], and you look so warm."
    - The great copper tub walks on lion’s feet, slopping, in search of its bather. It kneels to scoop you in, boiling.
    - Ash slides from the roof and gathers into a huge, soft nursemaid. She is tucking everyone in, right over their faces.
    - A stone sea god has pulled himself out of the fountain and is gargling scalding water. He lowers his trident at you.
    - "Three [word: dowagers], fused into one by the heat, are spreading towels over every seat. You appear to be standing on theirs."
    - "The laundress wrings sheets with forearms of red-hot iron. She finds you [warmth: damp], grey and creased, and reaches without looking."
    - "Under a mask of green clay, with melon slices on [light: its eyes], a cyclops is resting. Your footstep cracks the clay."
    - "A crocodile, kept for the amusement of guests, is having its teeth steamed. It slips from the ledge with [light: hardly a ripple]."
    - Crusted with centuries of limescale, the lifeguard climbs down from his chair. He will drag you to safety, at the bottom.
    - The mountain’s daughter sits cooling her feet, and the pool shrieks. Bored, she reaches over to see how you melt.
    hazard:
    - The pool drains with a gulp, and rumbles. Its last jet scoured everything white, and your path runs along the brim.
    - "Sweet, heavy air lies along the sunken passage. Your [light: candle dwindles] when you lower it, and the mice look so comfortable."
    - "A skin of cool [light: grey ash] covers the floor, smooth as a sheet. Where a drip lands, it winks orange."
    - Spilt oil gleams all down the marble ramp, smelling of jasmine. At the bottom, something is coming gently to the boil.
    - Five basins lie across your way, all steaming alike. In some, petals float; in others, there is a rather good stock.
    - "The [edge: awning] sags under years of fallen pumice, round as a belly. Stitch by stitch, with little sighs, it is letting go."
    - Warm mud takes you by the ankles, then the calves, and it’s bliss. The hats on the surface are all quite expensive.
    - "Lead pipes are swelling along the wall, sweating and ticking. Thin jets of steam, [light: almost invisible], have sliced the ferns to ribbons."
    - "[edge: Golden hair] drifts from the vent and settles in shining heaps, lovely to look at. Each strand is spun glass."
    - A wall of steam rolls towards you as a ladle tips by itself over hot stones. It is filling again.
    - Ripples cross every bath at once, and the bottles begin to chatter. Overhead, the mosaic sky lets fall its first heavy star.
    - Emerald water lies right across your way, and would be heaven on your feet. A ladder in it ends, fizzing, just underneath.
    - "Floating pumice covers the deep end and [light: looks exactly like] the paving. Some of the flagstones ahead are slowly bobbing."
    - Poppy smoke curls across your way, and your knees turn to honey. Every couch you might sink on to is smouldering.
    - With a soft, distant cough, the mountain clears its throat. Glowing stones begin to plop down around you, smoking.
    - "The spray from this fountain [edge: sets like icing]. Your sleeve is stiff already, and the statues further in are wearing real spectacles."
    spirit:
    - "A woman of ash asks you to [warmth: wash her back]. She knows what the water will do, and she’s ready. [pay candle for calm]"
    - "“Stay until your fingers wrinkle,” murmurs a voice in the steam. “What is out there that couldn’t wait one more hour?” [pay candle for calm]"
    - The attendant holds out her arms for your clothes, then your pack, then the thing you never put down. May she? [pay charm for calm]
    - "Floating on his back, the owner asks if he was wrong to [word: tell everyone] that the rumbling was perfectly normal. [pay hp for hint]"
    - "A bride has been dressing since the eruption. She lifts her [light: veil] from a face of cinders. “Will I do?” [pay charm for scout]"
    - "Unseen thumbs find an [edge: old knot] beneath your shoulder blade. “Who put this here,” they ask, “and shall we let them go?” [pay hp for calm]"
    - "Told to mind the sandals, a boy minded them right through the eruption. He asks, very sleepily, [word: if he may go] now. [pay charm for scout]"
    - "“Wipe me,” breathes the [light: misted mirror], “and look slowly, the way you would at someone you loved. Can you?” [pay candle for hint]"
    - Two bathers died sulking, back to back in the warm water. Each asks you, whispering, whether the other ever turned round. [pay candle for hint]
    - "A philosopher, dissolved to the chin, has proved that comfort is the only good. He invites you, drowsily, to [word: name another]. [pay charm for hint]"
    - A girl ran back into the fire for her earrings. She lifts her hair, and asks whether they were worth it. [pay charm for scout]
    - In the hottest pool, a general has been scrubbing his hands for centuries. He holds them out. “Are they clean yet?” [pay hp for scout]
    - "The spring herself rises, warm and bare-armed, to ask when you were [warmth: last held]. She waits for the actual date. [pay hp for calm]"
    - An empty hollow in the ash, curled on its side, asks you to lie in it and say what it was feeling. [pay hp for hint]
    - Smelling of smoke, the mountain’s shade sits down beside you. “I only turned over in my sleep. Is everyone angry?” [pay hp for scout]
    - A blind singer has one verse left, the one the fire interrupted. Will you sit through it while the room grows hot? [pay candle for hint]
    cache:
    - Eggs have been lowered into the spring in a little net. They are just set, and there’s black salt beside them.
    - One small tub is exactly right. You sink to the ears, and your bruises lift off and float away like petals.
    - A robe has been warming on the pipe all this time. It closes round you with the weight of an arm.
    - Deep in a straw-lined pit, the last of the mountain’s snow survives, with a spoon and a flask of lemon syrup.
    - Aloes have burst their urn and lean over the path, dripping. The cool of them goes right through to the bone.
    - Sealed under the cinders, a round loaf has been keeping hot. It comes apart in eight pieces, breathing fennel and honey.
    - Tiny silver fish gather at your cuts and nibble them clean. It tickles, and then nothing hurts at all.
    - You mean only to sit on the heated slab. When you wake, your hair has been washed and your blisters oiled.
    stranger:
    - "Too hot for centuries, a matron longs to hold something cool, such as you. She offers [warmth: a fan that wafts warm air]."
    - "The cupping doctor has had no one with blood for ages. Indulge him, and keep [light: a glass bead full of daylight]."
    - "Cracked from hip to shoulder, a plaster youth needs paste mixed with blood. He offers [light: an obsidian mirror] that sees round corners."
    - "A sleepless dancer begs you to work the great fan until your arms fail. She tips with [warmth: an ember that never dies]."
    - "The perfumer wants your sweat, steamed out slowly until you swoon. He offers [edge: a scraper that nothing can grip]."
    - "A stone athlete begs you to rub his cramped calf. It will skin your knuckles, and earn [word: his club’s password]."
    - "A widow’s ring lies in the scalding basin. “Reach in,” she sighs, “and have [word: his last love letter, which persuades anyone].”"
    - "Sprawled beside the lava, a glassblower craves all your breath. He’ll make you [edge: a black glass lancet that never chips]."
    bearings:
    - traced on a misted mirror
    - drawn on your back in warm oil
    - murmured from under a hot towel
    - left in the ash by a fingertip
    - embroidered on a robe’s damp hem
    - rising in three slow strings of bubbles
    - pressed into a cake of soap
    - printed on your thigh by the tiles
    thresholds:
    - Cinders fell on other places too, and kept them all. Here a drift has slid away, uncovering one, warm and whole.
    - Even places get tired. This one came for the waters, long ago, and eased itself down, and has not felt like leaving.
    - Lava carried something off from a far country, gently, as a waiter carries a tray, and set it down beside the pool.
    - A bather has been dreaming of home for so long that it has condensed. You can walk in where the steam thins.
    - Slowly, over years, a bubble has risen through the mud with somewhere else inside. It opens now, with a sigh.
    table:
      prowler:
      - "A live cinder scampers up, wanting to be [warmth: cuddled]."
      - Something small and boiled slips out of the drain, biting.
      brute:
      - "A huge, stony attendant [word: insists] on giving you the full treatment."
      - Molten and unhurried, a vast bather rolls over towards you.
      hazard:
      - Underfoot it grows hotter, and a vent begins to whisper.
      - "Drowsy fumes [light: thicken] between you and the door."
      spirit:
      - An ashen guest asks why you won’t lie down. [pay candle for calm]
      - "A shape in the steam asks you to [warmth: hold its hand]. [pay hp for scout]"
      cache:
      - You find clean hot water, and nobody hurries you.
      stranger:
      - "A wilting guest offers [warmth: a hot stone] for some of your vigour."
