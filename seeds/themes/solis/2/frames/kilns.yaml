frames:
  kilns:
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
      text: Kick wheels stand in a row. Clay spun on the oldest takes the shape of whatever you are dreading.
      spot: beside the wedging table
      nook: under the damp cloths
      ploy: Coax <foe> into touching that wheel, and the clay reveals the toucher’s worst fear. You must demonstrate first, and show your own.
      props: [wheel, table, pots]
      outer: true
    - name: Packing Yard
      text: Vases are bedded in earth and beans. Once watered, the beans sprout into padding that survives any fall.
      spot: between the sprouting crates
      nook: in a tub of chaff
      ploy: Pour beans round <foe> and add water, and they will make a snug parcel. You must hold your victim’s attention for a whole turn.
      props: [crates, pots, tub]
      outer: true
    - name: Willow Room
      text: A six-foot platter shows a bridge and pagoda. Step onto it, and you are small, blue and inside.
      spot: beside the painters’ stools
      nook: behind the cobalt jars
      ploy: Climb in, have a friend present the platter to <foe>, and spring out by surprise. Any chip on the journey comes off you.
      props: [bridge, pots]
    - name: Menders’ Porch
      text: Broken things are joined here with gold lacquer. It works on bones and friendships, but the seam always shows.
      spot: beside the menders’ mat
      nook: in the drying cupboard
      ploy: Take <foe> the lacquer and offer to mend an old hurt, and you will get a fair hearing. Mixing it takes all your gold.
      props: [table, pots, rug]
      outer: true
    - name: Figure Gallery
      text: Life-sized porcelain courtiers nod at the slightest draught. Several are hollow, with eyeholes and a little seat.
      spot: at the end of the row
      nook: inside a stout chamberlain
      ploy: Hide in one and call <foe> here, and the nodding court makes any advice convincing. Getting out again takes a hammer and a friend.
      props: [statue]
    - name: Clay Hammers
      text: A stream works six hammers, pounding white stone into a paste that takes the likeness of any face.
      spot: on the stream’s paved bank
      nook: behind the dated clay bricks
      ploy: Wear a mask of it, and <foe> will take you for anyone you choose. Left on beyond a turn, it sets for good.
      props: [machine, stream, rocks]
      outer: true
    - name: Singing Bowls
      text: Finished bowls are tested with a fingernail. Any two from one lump of clay ring together, however far apart.
      spot: by the tester’s cushion
      nook: under the lowest shelf
      ploy: Make <foe> a gift of one, and its twin will repeat every word spoken near it. Your own whispers go the other way.
      props: [shelves, pots]
    - name: Kiln God’s Shrine
      text: A sooty little god sits among burnt offerings. Feed him something well made, and one fire will obey you.
      spot: before the shrine’s step
      nook: behind the incense burner
      ploy: Burn the best thing you own, and he will send a flame to chase <foe> into whichever room you name.
      props: [altar, statue, fire]
      outer: true
    danger:
    - name: Climbing Kiln
      text: Twelve brick chambers mount the slope. When the spyholes whistle, flame runs through them all, roasting anyone inside.
      spot: in the stokers’ yard
      nook: in a locker between two spyholes
      ploy: Sprint through between whistles, and <foe>, a few steps behind, is badly scorched. You get out with everything but your hair.
      props: [furnace, stairs, logs]
    - name: Shard Hill
      text: Centuries of rejects lie heaped, edges upward, tinkling. Anyone who hurries starts a slide that cuts to the bone.
      spot: on a terrace of kiln bricks
      nook: halfway up the slope
      ploy: Start a slide after luring <foe> to the bottom, and the shards are a two-turn prison. The climb shreds your boots and gloves.
      props: [rubble, pots]
      outer: true
    - name: Slip Ponds
      text: Ponds of creamy clay lie level with the white paths. Step where there are no footprints, and you sink.
      spot: on the brick sluice head
      nook: in a barrow stranded mid-pond
      ploy: Print false footsteps across a pond and lure <foe> along them, to stick fast. The printer must dangle from a none too sound pole.
      props: [pool, cart]
      outer: true
    - name: Glaze Store
      text: The loveliest powders have dead moths around them. Lifting any lid releases enough to blind you for a day.
      spot: by the washing basin
      nook: behind the jar of yellow
      ploy: Slip a pinch into a drink for <foe>, who will be laid up all day. Too much is murder, and there are no scales.
      props: [pots, shelves]
    - name: Saggar Stacks
      text: Clay firing boxes sway in thirty-foot piles. The aisles are narrower than a pack, and one nudge buries you.
      spot: in the stackers’ clearing
      nook: down the narrowest aisle
      ploy: Shout a taunt and run through, and the stacks will bury <foe> behind you. You must leave your pack and armour behind.
      props: [columns, pots]
    - name: Cooling Hall
      text: Fresh vases tick on their racks, looking cold. Leave the door ajar, and the draught bursts them like bombs.
      spot: behind the quilted screen
      nook: under a rack of ticking vases
      ploy: Shut yourselves in and call <foe>, who will open the door to a storm of splinters. The screen shelters all but one of you.
      props: [pots, shelves, curtain]
      outer: true
    - name: Bone Yard
      text: Ox bones are heaped here, to be burned for china. They twitch, and rise to trample anyone showing red.
      spot: behind a stout brick wall
      nook: under the largest skull
      ploy: Pin a red rag on <foe> and open the gate, for a long chase. Afterwards the herd charges any of you who bleeds.
      props: [bones]
      outer: true
    - name: Doll Room
      text: Eyeless dolls fill the shelves. They turn towards anyone who blinks, and small hands reach for what they lack.
      spot: behind the wig stands
      nook: among the waiting heads
      ploy: Promise them the eyes of <foe>, and hundreds of dolls will march off and lay siege. If disappointed, they come back for yours.
      props: [shelves, statue]
    opportunity:
    - name: Waster Heap
      text: Fifty bowls slumped together in one bad firing. Chip patiently, for a noisy turn, to reach <treasure>.
      spot: beside the cinder path
      nook: in a collapsed jar
      props: [rubble, pots]
      outer: true
    - name: Tea Pavilion
      text: A hundred cups look alike. Pick the master’s favourite, by its stain, and the table opens on <treasure>.
      spot: on the reed matting
      nook: behind the painted screen
      props: [table, pots, rug]
    - name: Carp Jars
      text: Painted carp swim in the glaze of these jars. Paint the fattest a worm, and it spits out <treasure>.
      spot: in the shade between jars
      nook: in the one dry jar
      props: [pots, fish]
      outer: true
    - name: Puzzle Jug
      text: A jug taller than you has seven spouts. Stop six at once, and the seventh pours out <treasure>.
      spot: beside the jug’s foot
      nook: behind the great handle
      props: [pots]
    - name: Wood Wharf
      text: Pine logs are stacked into a house, with windows. Draw one marked log, very gently, to expose <treasure>.
      spot: on the landing stage
      nook: under the bark pile
      props: [logs]
      outer: true
    - name: Spy’s Lodging
      text: Notes on clay are sewn into everything. Unpicking the quilt takes a turn, and produces an undelivered bribe, <treasure>.
      spot: by the writing box
      nook: under the sleeping platform
      props: [bed, desk]
    - name: Potters’ Graves
      text: Each potter lies under their own best bowl. Fill the driest with tea, and there floats up <treasure>.
      spot: under the camphor tree
      nook: behind a family tablet
      props: [graves, pots, tree]
      outer: true
    - name: Tribute Store
      text: One flawless vase, worth a town, rattles when rocked. Only by breaking it can you get <treasure>.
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
    - text: The doorway has been bricked up for firing. Use the kiln hook (<at>), or pull hot bricks by hand.
      key: An iron kiln hook, stuck upright, is holding a birdcage.
    - text: Embers have been raked over the path. Wear the stoker’s pattens (<at>), or run and be lame tomorrow.
      key: Tall wooden pattens, charred underneath, have been planted with chives.
    - text: A porcelain lion bars the way. Return its missing ball (<at>), or smash it and be cut by the pieces.
      key: A glazed ball, marked by a lion’s teeth, rolls about by itself.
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
    - A porter glides by under two planks of bowls, unable to stop.
    - One teapot, fired with legs as a joke, is looking for its lid.
    - The firemaster spits on things, and tells the temperature by the sound.
    - A foreign spy asks, very casually, what you think clay is.
    - Children hunt through the sweepings for shards with faces on.
    - A soot-black cat leaps between vases, followed by a whimpering apprentice.
