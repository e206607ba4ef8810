frames:
  kilns:
    about: A porcelain works and its furnaces.
    scale: place
    setting: masonry
    biomes: [ash-baths, bell-foundry]
    names:
    - The Imperial Kilns
    - Ten Thousand Bowls
    - The Works at White Hill
    openings:
    - These kilns make porcelain thin enough to read through. For each piece that leaves, ninety-nine are smashed.
    - The porcelain works stands on a hill of its own mistakes. At night its chimneys turn the clouds red.
    - Three emperors have sent spies to learn how porcelain is made here. All stayed on, and became quite good.
    doors:
    - A trail of blue shards starts <spot>, and crunches away to a porcelain works.
    - A huge vase stands <spot>. Stairs inside it come out among the potters’ kilns.
    words:
      worker: a porcelain painter
      horn: a glazed clay ocarina
      food: a chicken baked in clay
      garb: an imperial inspector’s yellow robe
      tool: a potter’s cutting wire
      light: an eggshell porcelain lantern
      animal: a cricket in a pierced pot
    feature:
    - name: Throwing Shed
      seen: Kick wheels stand in a row, beside a table heaped with wet clay.
      text: The stone wheels spin for minutes, and fling off whoever lands on one. Thrown clay blinds for a round.
      shape: gallery
      spot: beside the wedging table
      nook: under the damp cloths
      props: [wheel, table, pots]
      outer: true
    - name: Packing Yard
      seen: Vases stand bedded in crates of sprouting beans, packed tight by the roots.
      text: An empty crate holds one person, who would survive any fall in it. The tub of dry beans makes a floor unwalkable.
      shape: yard
      spot: between the sprouting crates
      nook: in a tub of chaff
      props: [crates, pots, tub]
      outer: true
    - name: Willow Room
      seen: A six-foot platter, half painted with a blue bridge, stands on edge among jars and stools.
      text: One wedge holds the platter. Kicked free, it rolls through the nearest door and flattens someone [harm 2 dodge].
      shape: octagon
      spot: beside the painters’ stools
      nook: behind the cobalt jars
      props: [pots, benches]
    - name: Menders’ Porch
      seen: Cracked bowls lie on a mat and table, beside a warm pot of brown lacquer.
      text: The lacquer sticks a boot to the floor, or a sword in its sheath, within a count of ten.
      shape: ell
      spot: beside the menders’ mat
      nook: in the drying cupboard
      ploy: Spread lacquer on the step and call <foe>, who sticks there for a turn. Whoever spreads it has a rash for a week.
      props: [table, pots, rug]
      outer: true
    - name: Figure Gallery
      seen: Life-sized porcelain courtiers line the walls, all nodding in the draught.
      text: Three are hollow, with eyeholes and a little seat. Push the first in the row, and the rest go down like skittles.
      shape: nave
      spot: at the end of the row
      nook: inside a stout chamberlain
      ploy: Hide in one and call <foe> here, and the nodding court makes any advice convincing. Getting out again takes a hammer and a friend.
      props: [statue]
    - name: Clay Hammers
      seen: A stream works six great hammers, which pound white stone to paste.
      text: Nothing can be heard over them. A peg holds any hammer up, and a string on the peg drops it [harm 2 dodge].
      shape: hall
      spot: on the stream’s paved bank
      nook: behind the dated clay bricks
      props: [machine, stream, rocks]
      outer: true
    - name: Singing Bowls
      seen: Finished bowls fill the shelves, from thimble to bathtub, humming at your footsteps.
      text: They hum at any tread, so nobody can creep up on this room. The biggest, upturned, hides a person.
      shape: round
      spot: by the tester’s cushion
      nook: under the lowest shelf
      props: [shelves, pots]
    - name: Kiln God’s Shrine
      seen: A sooty little god sits above an altar fire, with a jar of oil at his elbow.
      text: The oil makes a wall of flame across one doorway for a turn. There is room to crouch behind the god.
      shape: apse
      spot: before the shrine’s step
      nook: behind the incense burner
      props: [altar, statue, fire]
      outer: true
    danger:
    - name: Climbing Kiln
      seen: Twelve brick chambers mount the slope, open end to end. Their spyholes whistle and glow.
      text: A log on the bottom fire sends flame through every chamber, roasting anyone inside. The stokers’ steps run safely alongside.
      harm: 3 dodge
      shape: stair
      spot: in the stokers’ yard
      nook: in a locker between two spyholes
      ploy: Sprint through between whistles, and <foe>, a few steps behind, is badly scorched. You get out with everything but your hair.
      props: [furnace, stairs, logs]
    - name: Shard Hill
      seen: Centuries of broken rejects lie heaped, edges upward, tinkling above a brick terrace.
      text: Running or fighting on the heap starts a slide, which slashes everyone below. The terrace goes round it.
      harm: 2 dodge
      shape: cavern
      spot: on a terrace of kiln bricks
      nook: halfway up the slope
      ploy: Start a slide after luring <foe> to the bottom, and the shards are a two-turn prison. The climb shreds your boots and gloves.
      props: [rubble, pots]
      outer: true
    - name: Slip Ponds
      seen: White paths run level with ponds of creamy clay. A barrow has sunk to its handles.
      text: Whoever steps or is shoved off the paths goes under. Only the true paths hold footprints.
      harm: 2 endure
      shape: lake
      spot: on the brick sluice head
      nook: in a barrow stranded mid-pond
      ploy: Print false footsteps across a pond and lure <foe> along them, to stick fast. The printer must dangle from a none too sound pole.
      props: [pool, cart]
      outer: true
    - name: Glaze Store
      seen: Open jars of lovely powder crowd the shelves, each ringed with dead moths.
      text: Knocking a shelf raises a poisonous cloud round everyone near it. A wet cloth over the face is protection enough.
      harm: 2 endure
      shape: chamber
      spot: by the washing basin
      nook: behind the jar of yellow
      ploy: Slip a pinch into a drink for <foe>, who will be laid up all day. Too much is murder, and there are no scales.
      props: [pots, shelves]
    - name: Saggar Stacks
      seen: Clay firing boxes sway in thirty-foot piles, with very narrow aisles between.
      text: A pack or a swung weapon topples a pile on everyone in that aisle. Go sideways, with baggage held low.
      harm: 3 dodge
      shape: hall
      spot: in the stackers’ clearing
      nook: down the narrowest aisle
      ploy: Shout a taunt and run through, and the stacks will bury <foe> behind you. You must leave your pack and armour behind.
      props: [columns, pots]
    - name: Cooling Hall
      seen: Fresh vases tick on their racks, by a quilted screen. The air above them wobbles.
      text: A splash or a flapped cloak bursts them, showering everyone with hot splinters. Behind the screen is safe.
      harm: 2 dodge
      shape: gallery
      spot: behind the quilted screen
      nook: under a rack of ticking vases
      ploy: Stand behind the screen with a cup of water, and call <foe> in among the vases. It shelters all but one of you.
      props: [pots, shelves, curtain]
      outer: true
    - name: Bone Yard
      seen: Ox bones, bound for the china, bulge behind a gate. One rib serves as its bolt.
      text: Jostling the gate snaps the rib, and buries those in front in horns and skulls. The brick wall shelters a way round.
      harm: 2 dodge
      shape: yard
      spot: behind a stout brick wall
      nook: under the largest skull
      props: [bones]
      outer: true
    - name: Doll Room
      seen: Eyeless dolls fill tall shelves. Their glass eyes have spilled all over the floor.
      text: Anyone who runs here skids on the eyes, and brings down a shelf of china heads. Shuffling is safe.
      harm: 1 dodge
      shape: tee
      spot: behind the wig stands
      nook: among the waiting heads
      props: [shelves, statue]
    opportunity:
    - name: Waster Heap
      seen: Fifty bowls have slumped into one glassy lump, with something dark sealed inside.
      text: Smashing the lump sprays splinters [harm 2 dodge], and chipping takes a noisy turn. It holds <treasure>.
      shape: cavern
      spot: beside the cinder path
      nook: in a collapsed jar
      props: [rubble, pots]
      outer: true
    - name: Tea Pavilion
      seen: A small box sits among the cups on a table. A porcelain mastiff lies underneath.
      text: The mastiff [threat 3] attacks anyone who reaches past without first pouring it tea. In the box is <treasure>.
      shape: octagon
      spot: on the reed matting
      nook: behind the painted screen
      props: [table, pots, rug]
    - name: Carp Jars
      seen: Water jars stand shoulder high. In the biggest, a scarred carp circles something bright.
      text: The carp [threat 2] takes fingers, unless it is busy with food. It has been guarding <treasure>.
      shape: yard
      spot: in the shade between jars
      nook: in the one dry jar
      props: [pots, tub]
      outer: true
    - name: Puzzle Jug
      seen: A jug taller than you steams from seven spouts. A packet dangles inside its neck.
      text: Climbing tilts it, and the spouts scald the climber [harm 2 dodge] unless plugged. The packet contains <treasure>.
      shape: turret
      spot: beside the jug’s foot
      nook: behind the great handle
      props: [pots]
    - name: Wood Wharf
      seen: Pine logs are stacked as high as a house. A satchel strap hangs from the bottom row.
      text: Tugging it brings down the stack [harm 3 dodge], unless that is roped first. The satchel holds <treasure>.
      shape: ell
      spot: on the landing stage
      nook: under the bark pile
      props: [logs]
      outer: true
    - name: Spy’s Lodging
      seen: A bed and a writing box furnish this cell. The quilt has one square lump.
      text: Poisoned needles are sewn round the lump [harm 2 endure], and a comb finds them. It is an undelivered bribe, <treasure>.
      shape: closet
      spot: by the writing box
      nook: under the sleeping platform
      props: [bed, desk]
    - name: Potters’ Graves
      seen: Each grave under the camphor tree wears an upturned bowl. One bowl has a gilt rim.
      text: A cobra [threat 2] lives beneath it, and would leave for somewhere warmer. It is coiled round <treasure>.
      shape: yard
      spot: under the camphor tree
      nook: behind a family tablet
      props: [graves, pots, tree]
      outer: true
    - name: Tribute Store
      seen: One flawless vase stands on top of the silk-lined cases. A shadow shows through its side.
      text: Its neck traps an arm, and it breaks into razors [harm 1 dodge]. Two people could upend it, and tip out <treasure>.
      shape: chamber
      spot: between the silk-lined cases
      nook: under the yellow wrappings
      props: [pots, crates]
    normal:
    - An alley walled with spoiled teapots, spouts outward.
    - Brick steps, pleasantly warm through your soles.
    - A drying gallery, with planks of bowls at ear height.
    - A cold kiln, its walls dripping with green glass.
    - A moon gate, tiled in every failed blue.
    - White footprints, thousands deep, across a black yard.
    - A barrow run, signed NO SNEEZING.
    - A porcelain footbridge that chimes at each step.
    blocked:
    - text: The doorway has been bricked up for firing. Use the kiln hook (<at>), or pull hot bricks barehanded [harm 1 endure].
      key: An iron kiln hook, stuck upright, is holding a birdcage.
    - text: Embers have been raked over the path. Wear the stoker’s pattens (<at>), or run across [harm 1 endure].
      key: Tall wooden pattens, charred underneath, have been planted with chives.
    - text: A porcelain bear bars the way. Return its missing ball (<at>), or smash it and be cut [harm 1 dodge].
      key: A glazed ball, marked by a bear’s teeth, rolls about by itself.
    - text: Teacups cover every inch of floor. Clear them with the carrying board (<at>), or trample them and alert everybody.
      key: A carrying board, ringed with cup marks, has been stood on end.
    - text: The lock is porcelain, and very fine. Turn its key softly (<at>), or break in and owe a year’s wages.
      key: A china key has been hung among some wind chimes.
    - text: Runaway glaze has made the ramp slick as glass. Scatter grit (<at>), or slide and crack something you carry.
      key: Coarse kiln grit is leaking from a bolster.
    hidden:
    - text: An old flue, wide enough to crawl, under a loose paving tile.
      clue: One tile underfoot is much warmer than its neighbours.
    - text: A gap behind stacked jars, used for smuggling out seconds.
      clue: In a stack of jars, one has a well-worn handle.
    - text: A door of porcelain, so thin that lamplight shows it.
      clue: Shadows move faintly behind a tall white slab.
    - text: The clay diggers’ first tunnel, under a broken wheel.
      clue: White handprints surround a broken potter’s wheel, lying flat.
    - text: A gateway painted on a screen, which becomes real when wetted.
      clue: Muddy footprints lead from the gate painted on a tiled screen.
    - text: A stair behind a dummy stoke hole, built to mislead spies.
      clue: A little iron fire door is cold, spotless and freshly oiled.
    entrances:
    - On opening day a kiln’s end wall comes down, and anyone may help carry.
    - Arrive with a load of pine on your back, and no gatekeeper sees your face.
    - The second step of the clock cracks a chimney open at its foot.
    extras:
    - The official smasher sits <spot>, hiding a lopsided cup in her sleeve. Smuggle it out, and she will break anything for you.
    - A green dish is stowed <nook>. It cracks at the touch of poison, and crazes slightly at bad cooking.
    - A porcelain girl waits <spot>, fired but never painted. She will serve whoever gives her a face that she likes.
    - Wrapped <nook> is a cup that keeps whatever is said into it, until somebody drinks.
    - An old painter sits <spot>, having done only left wings for sixty years. He would pay to see a whole bird.
    wandering:
    - A porter runs at you under two planks of bowls, unable to stop [harm 1 dodge].
    - A teapot [threat 1], fired with legs as a joke, scalds ankles until somebody finds it a lid.
    - Two gate guards [threat 2 armour 1] see clay on your boots, and arrest you for stealing the recipe.
    - A foreign spy [threat 2] asks casually what you think clay is, and draws a knife if you know.
    - A flue cap blows off beside you, and lets out a yard of flame [harm 2 dodge].
    - A bull [threat 3] has got in at last, and charges whoever stands nearest the china.
    - <name>, a dealer in seconds, pushes a stolen vase into your arms and runs.
    - A ton of wet clay [threat 3] slumps along, trying to take an impression of somebody’s face.
    - A soot-black cat strolls along a high shelf, nudging jars off on to your heads [harm 1 dodge].
    - Three stokers [threat 1], sleepless for days, demand your spear shafts and bows for the fire.
    loot:
    - a sea-green cup, in which tea never cools [worth 2]
    - a bowl so thin that its box is labelled NOT EMPTY [worth 3]
    - the true recipe for porcelain, written inside an egg cup [worth 4]
    - a cake of cobalt, enough to paint ten thousand willows [worth 2]
    - a pair of saucers, each of which rings when the other is tapped [worth 3]
    - a china nightingale, which sings when a fire gets out of hand [worth 2]
    - a set of porcelain teeth, made for an empress and slightly used [worth 2]
    - a firemaster’s glove, which can hold a live coal all day [worth 3]
    - a saucer broken by an emperor, and mended with gold [worth 3]
    - an apprentice’s first teapot, with the spout on the inside [worth 1]
    gates:
    - text: The way runs through a kiln drawn this morning. Its floor still glows [harm 2 endure].
      ways: Plaster yourselves with wet clay, lay a path of bowls, or knock out the vents and wait.
    - text: A porcelain general [threat 3 armour 2] fills the arch, and strikes anyone not delivering pots.
      ways: Carry something fragile with an air of duty, trip him, or heat him and throw cold water.
    - text: A fallen chimney leans across the way, held up by one teapot [harm 3 dodge].
      ways: Prop it with logs, crawl under without touching, or shoot the teapot and climb the noisy wreck.
    - text: A burst tank has filled the sunken passage with liquid clay, ten feet deep [harm 2 endure].
      ways: Paddle over in a big jar, dig out the drain, or bake a crust with burning straw.
    upheavals:
    - verb: shut the chimney dampers
      control: A sooty chain <spot> closes the damper on every chimney.
      text: Until the next step, pine smoke fills the works. Anyone upright chokes [harm 1 endure]; anyone crawling can breathe, and passes unseen.
    - verb: open the slip tanks
      control: A great wooden bung <spot> holds back the tanks of liquid clay.
      text: Until the next step, every path is slick with clay. Runners fall [harm 1 dodge], all tracks show, and heavy loads slide at a push.
    - verb: turn the fire into the flues
      control: An iron slide <spot> sends kiln fire under all the floors.
      text: Until the next step, paths scorch anyone who stops on them [harm 2 endure]. Nobody can stand guard there, and the barefoot will not follow.
