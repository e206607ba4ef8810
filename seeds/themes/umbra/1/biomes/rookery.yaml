biomes:
  rookery:
    blurb: Black nests load every elm and gable of a dead manor. Whatever lives here has learned to hunt in company.
    places:
    - name: The Elm Walk
      text: Nests crowd the bare crowns on both sides, hundreds to a tree. The noise stops as you enter. It starts again behind you, one tree at a time, and much lower down.
    - name: The Judgement Field
      text: Rooks stand in a wide ring on the stubble, with one bird alone in the middle. Then they close in. Older rings mark the field, and the bones in some are a man’s.
    - name: The Choked Hall
      text: Sticks have been dropped down the chimneys for fifty years, and have filled the rooms. A passage winds through at stooping height. Portraits look out from the brushwood, with the eyes pecked away.
    - name: The Scarer’s Hut
      text: A boy was kept here with a rattle, from dawn to dark, for a penny a week. His sling hangs on the nail. The birds still copy his shout, and then his scream.
    - name: The White Floor
      text: Filth lies a yard deep under the roost, crusted like snow. The reek makes your eyes run. Buttons, teeth and finger bones show in the layers, where rain has cut a gully.
    - name: The Dovecote
      text: A thousand holes line a round tower, and a grey beak shows in each. The doves were killed in one night. The girl who kept them lies inside, with her arms over her face.
    - name: The Scarecrows’ Acre
      text: Dozens of figures stand in the furrows, tied to their poles with wire. The birds have no fear of them. The nearest has been opened at the breast, and is not stuffed with straw.
    - name: The Great Nest
      text: It fills the top of the gatehouse, built of rafters, coffin boards and ribs. Whole fleeces line it. There are two hollows, side by side, each as wide as a cart.
    - name: The Twins’ Nursery
      text: Two cots, two chairs and two hoops stand under a broken skylight. Every birth on this estate was double, after the rooks came. In each pair, one child never learned to speak, but only called.
    - name: The Shooting Lawn
      text: Every May the family stood here and shot the young birds off the branches. Their bows lie rotting in the grass. All seven are up in the elms now, a little in every nest.
    - name: The Hoard Oak
      text: Rings, buckles and coffin handles are piled in the fork of an oak. None of it was found lying loose. Near the top is a child’s earring, with the blood still wet.
    - name: The Telling Tree
      text: Each death in the house had to be announced here, aloud, by the heir. One was kept back, out of shame. The bark is worn where the family came afterwards and begged.
    - name: The Belfry Roost
      text: So many birds sit on the bell that it cannot swing. Their warmth comes down the ladder like breath. When one shifts its feet they all do, and the tower ticks.
    - name: The Windfall
      text: A gale brought down an elm with its whole village of nests. Blue shells crunch underfoot for sixty yards. The parents still fly to the place in the air, and hang there.
    - name: The Sown Field
      text: Seed was set in fours, by the old rhyme, with one for the rook. When it ran out, the birds still took their share. Every fourth cottage has a hole torn in its thatch.
    - name: The Moulting Yard
      text: Black feathers fill the stable court to the knee, and slide like water. Ripples cross it, always two together. The mounting block stands in the middle, like an island.
    - name: The Keeper’s Fence
      text: He used to hang dead rooks along this rail, as a lesson. The nails are still in use. His dogs hang from them now, and at the far end there is something in a coat.
    - name: The Ladder Town
      text: People took to the trees when the ground grew unsafe, and built like their neighbours. Wicker huts sway among the nests. Each has been torn open from above, and the ladders cut.
    - name: The Evening Flight
      text: A river of birds passes over this ridge, and takes an hour to go by. It is dark as a cellar underneath. The grass has died in a strip, from horizon to horizon.
    - name: The Empty Elm
      text: One sound tree has been deserted, with all its nests in good repair. Rooks leave before a fall or a death. As you stand beneath it, they begin to leave the next one too.
    - name: The Lady’s Window
      text: She fed them from this sill, when nobody else in the house would speak to her. They have not forgotten. Her bones sit in the chair, and fresh crusts are laid in her lap.
    - name: The Bone Terrace
      text: Grey castings pave the terrace, each as long as your arm. You break one with your heel. It holds barley husks, matted hair and a woman’s teeth.
    prowler:
    - Two rooks are opening a lamb, turn and turn about. One hops in front of you, while the other goes behind.
    - "A [name: pair of children] in feather cloaks are robbing a snare. They separate without a word, to take you from both sides."
    - A stoat and its mate are feeding at a fallen climber’s neck. They leave it and come up the bank together.
    - "[flame: Nest mites] are streaming from a dead fledgling, in two red columns. Both turn towards your boots."
    - Two nest robbers are coiling their rope. One steps into your path, and you hear the other move behind you.
    - "A brace of [salt: dead rooks], still wired at the neck, drops from the fence. Both beaks go for your eyes."
    - "Two [iron: thin grey things] are stopping the chimney of a house where people sleep. They drop from the roof with sharpened stakes."
    - The keeper’s two dogs have lived on his body since the autumn. There is none left, and they rush you.
    - Two fallen nestlings, blind and as big as dogs, are tearing at a third. They hear you and come gaping.
    - One magpie is picking at a dead man’s face. Its mate strikes from behind, at your neck.
    - "Two [flame: straw men] are tearing themselves down from their poles. They cross the furrows with the nails still in their hands."
    - An old couple crouch over a dead lamb, and their eyes are black all through. They run at you, stabbing.
    - "A [salt: pair of dead hands], quilled at the wrists, is wringing a dove’s neck. They drop it and rise to your throat."
    - "A rook and her young [name: cry your name] in a dead child’s voice. When you answer, both know where you are."
    - Two cats are working along a gutter, emptying nests. They come down the same wall, a yard apart.
    - "The [iron: sentinel birds] are red to the breast, on the gatepost. Both see you, and dive together."
    brute:
    - "The [name: lord of the manor] wears a coat of living rooks, and is building a nest of ribs. He needs more."
    - "A flock has packed itself into the [flame: shape of a man], and is breaking down a door. Every beak turns to you."
    - A black bird as tall as a doorway is tearing a ploughman apart for her young. Her mate’s shadow passes over you.
    - The dead gamekeeper beats the covert, with rooks feeding at both his eyes. They scream, and he swings towards you.
    - "A [salt: dead plough horse] is being worked from inside, by many wings. It is dragged round to face you."
    - Two eyeless woodmen are felling an elm, stroke for stroke. The birds call, and both axes turn towards you.
    - "The [iron: Rook Wife] is sewing feathers on to a stolen child. She bites the thread, and her daughters close the door."
    - A boar roots under the roost for fallen young, with his sounder behind him. They spread into a line.
    - "The [flame: oldest scarecrow] walks the furrows with a nest where its heart should be. It is dragging a labourer, and drops him."
    - The cook gave the family to the flock, one by one, to be spared herself. She crosses the yard with her cleaver.
    - "An [iron: elm] hung with the bones of cattle groans, though there is no wind. A limb swings down at you."
    - "The [name: heir] crouches on the gable, with quills breaking through his bleeding skin. He spreads his arms, and drops."
    - A bear has been blinded, and the flock is eating it as it runs. They are driving it straight at you.
    - The steward and the bailiff are stripping a traveller’s body for the birds. They rise together, and draw.
    - "Something [salt: hatched from a hundred eggs at once] is dragging itself out of the shells. All of its mouths are open."
    - A nest robber, pecked to the bone, is clubbing at all that moves. He drops on you, with the swarm following.
    hazard:
    - The birds leave one bough all together. Elm gives no other warning, and you are underneath.
    - "The white crust dips and cracks. Below it lies [salt: a pit of quicklime], with a hand showing in it."
    - A fledgling sits in the path, screaming. Overhead, ten thousand parents have gone quiet.
    - Rooks are dropping flints on the flagstones, from a great height. A ewe lies in the open with her skull broken.
    - A nest as heavy as a cart is sliding off the roof. Slates come first, in ones and twos.
    - "The flock comes down to roost, and [flame: all light goes]. You were halfway along a wall, with a drop on either hand."
    - "The keeper set his [iron: gins] in pairs, so that whoever jumped from one would land in the other. Here is the first."
    - The rungs of the tree ladder have been pecked nearly through. At thirty feet, one parts.
    - "Dry [salt: roost dust] rises at each step, and your chest is tightening. The loft is long, and its shutters are closed."
    - "Voices ahead [name: call that the bridge is safe]. They all use the same words, and the same cracked tone."
    - Birdlime has been smeared along the handrail and the boards. Things that stuck here have been eaten where they stood.
    - Sticks in the flue have caught, and the whole stuffed house is crackling. There were two ways out a moment ago.
    - "[iron: Fowling nets] lie under the leaves, with their poles bent back. The last man they took still hangs in one."
    - "The flock begins to wheel round you, lower and tighter. The [flame: wall of wings] has one thin place, and it moves."
    - Feathers lie level across the yard, hiding the mouth of the well. They are sinking slightly in several places.
    - "A ring of birds has formed, with you at the centre, and [name: they are calling your name]. One side is still open."
    spirit:
    - The scaring boy has screamed his voice away. He begs you to keep the birds from his face a little while. [pay candle for calm]
    - "Two [name: sisters] speak together. One pushed the other from the loft, and they ask you to say which. [pay charm for hint]"
    - A rook with a man’s eyes has been condemned by the rest. It asks you to stand in the ring beside it. [pay hp for scout]
    - "The heir has a death to tell the birds, and it is [name: his own]. He asks you to do it. [pay candle for hint]"
    - A widow still climbs to the nest where her husband’s bones are. She asks for something to leave with him. [pay charm for calm]
    - "A crowd of [flame: small shadows], shot before they flew, ask you what it is like above the trees. [pay candle for scout]"
    - The flock asks, in the voices of those it has eaten, who will miss you. It wants the answer in blood. [pay hp for calm]
    - "A nursemaid left the [iron: cradle] on the lawn for one minute. She asks you to climb up and look. [pay hp for hint]"
    - "A man and his [salt: fetch] sit on one gate. Each asks you to send the other away. [pay charm for scout]"
    - The eldest rook has eaten the eyes of many, and kept what they saw. It asks for a taste of you. [pay hp for scout]
    - A lonely girl wished to be one of them, and is halfway. She asks you to pull out the quills. [pay hp for calm]
    - "The keeper’s ghost is followed by [salt: everything that he shot]. He asks you to walk between them for a while. [pay candle for calm]"
    - "A dead child has hidden from the birds since the manor fell. He asks for a [flame: light] to go on by. [pay candle for scout]"
    - A farmer poisoned the seed, and his own children found it. He asks you to gather up every grain. [pay hp for hint]
    - "An [iron: old woman in black] counts a bird for each of her dead. She begs for a token to bury. [pay charm for hint]"
    - A husband and wife were taken the same night, to different trees. She asks for a token to send across to him. [pay charm for scout]
    cache:
    - A low nest holds five green eggs, and both parents are away. Each has two yolks.
    - Walnuts lie thick under a wall, where nobody has dared to gather them. You eat, watching the sky.
    - Bread and dried meat are shut in the keeper’s iron chest. The lid is dented all over by beaks.
    - Wool and down have drifted into a corner of the loft. You burrow in, and nothing sees you for an hour.
    - Two rooks lay a barley loaf on a grave, and fly off. You ask pardon, and eat.
    - A climber’s satchel hangs on a snag, holding cider and a pot of salve.
    - The ice house has a sound door, and no window. In the quiet, you find a crock of salted meat.
    - Cherries hang safe under an old net, in the walled garden. You crawl beneath it and eat.
    stranger:
    - "A climber dangles from his rope, mobbed by birds. Haul him in, and take [iron: one of his spurs]."
    - "A woman’s twin has been carried to the treetops. Go up for her, and be given [name: the name that they share]."
    - "A sower asks you to walk ahead and draw the flock. She pays with [salt: the salt that guards her seed]."
    - "A boy has crawled into a culvert, and the birds have followed. Reach in and draw him out, for [flame: his lantern]."
    - "Two old brothers need a third to lift a fallen bough from their dog. They offer [iron: a pair of shears]."
    - "The kitchen maid must cross the open yard. Cover her with your body, and she fills your hand with [salt: coarse salt]."
    - "A blinded fowler wants leading out from under the roost. He no longer needs [flame: his bat-fowling lantern]."
    - "Keep the birds from a dying woman’s eyes until the end. With her last breath she tells [name: the flock’s own name]."
    bearings:
    - croaked in a dead man’s voice
    - woven into a fallen nest
    - speckled on an eggshell
    - laid out in black feathers
    - pecked into a shutter
    - wheeled overhead by the flock
    - tied to a scarecrow’s wrist
    - scratched on a picked bone
    thresholds:
    - The rooks have carried a place here, stick by stick and bone by bone. Those who lived there were brought last.
    - Every morning the flock flies out to feed at the same spot. A trail of feathers brings you to it.
    - One elm is hollow, with a stair inside. It comes out at ground level, a long way from any elm.
    - A covered passage leaves the manor, dug by the last of the family, to escape the birds. This is where it led.
    - The birds rise from a field all at once. What they were covering has been there the whole time.
    table:
      prowler:
      - Two rooks strike together, high and low.
      - "A pair of [iron: feathered children] drop from a bough."
      brute:
      - "The [flame: flock] falls on you as one body."
      - A huge bird lands, and calls its mate.
      hazard:
      - A dead limb crashes down, nests and all.
      - "[salt: A crust of filth] breaks over a deep pit."
      spirit:
      - "Twin ghosts ask [name: which was loved more]. [pay charm for hint]"
      - A rook speaks with your dead friend’s voice. [pay candle for calm]
      cache:
      - You find a clutch of fresh eggs.
      stranger:
      - "Drive the birds off a ploughboy, for [flame: his rushlight]."
