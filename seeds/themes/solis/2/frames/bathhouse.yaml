frames:
  bathhouse:
    scale: place
    setting: masonry
    biomes: [ash-baths, drowned-archive]
    names:
    - The Hammam of Sixty Domes
    - The Sultana’s Baths
    - Where Everything Washes Off
    openings:
    - This hammam has not cooled in three centuries. Its water shifts dirt, tattoos and, with enough soaking, a bad name.
    - A sultana built these baths so that she could hear what people said of her when nobody knew her clothes.
    - Steam rises from sixty lead domes. Under them lies a bathhouse where feuds are supposedly left with the shoes.
    doors:
    - Wet clog prints begin <spot>, and lead back to the steps of a great bathhouse.
    - Rose-scented steam billows <spot>. Walk into it, and you emerge under the domes of a hammam.
    words:
      worker: a bath attendant
      horn: a stoker’s dented copper horn
      food: a tray of pistachio baklava
      garb: a vizier’s gold-fringed bathrobe
      tool: a long furnace shovel
      light: a pierced brass lantern
      animal: a tortoise with a painted shell
    feature:
    - name: Disrobing Hall
      text: Cubicles surround a fountain. Hang up your coat, and your rank stays on the peg for anyone to borrow.
      spot: beside the fountain
      nook: in a latticed cubicle
      ploy: Coax <foe> into using a peg, and you can put on all that authority yourself. You must strip first, to show good faith.
      props: [fountain, clothes]
      outer: true
    - name: Navel Stone
      text: A hot marble slab lies under a star-pierced dome. Lying on it sweats out one poison, curse or grudge.
      spot: beside the great slab
      nook: behind a stack of copper bowls
      ploy: Invite <foe> to try it, and ten minutes will melt all wish to fight. Whoever demonstrates loses the grudge that kept them going.
      props: [table, pots]
    - name: Coffee Gallery
      text: Divans line a balcony. Drain a cup here, and its grounds show a danger that you should avoid.
      spot: among the striped divans
      nook: behind the coffee roaster
      ploy: Thumb a false warning into your grounds, carry the cup to <foe>, and be believed. You never learn your own danger.
      props: [benches, pots, rug]
      outer: true
    - name: Gossips’ Dome
      text: Talk condenses on this ceiling and drips. Catch a drop in your ear to hear what was said elsewhere.
      spot: on the dry central platform
      nook: in a hooded wall niche
      ploy: Stand under the newest drip for a turn to overhear <foe>. You also get what your friends say about you.
      props: [arch]
    - name: Soap Loft
      text: Green soap is stacked in towers, curing. One cake makes enough lather to hide a standing camel.
      spot: between two towers of soap
      nook: behind the cutting frame
      ploy: Tip a tower into the water channel, and foam fills every room, blinding <foe> for two turns. Afterwards nobody can run without falling.
      props: [crates]
      outer: true
    - name: Henna Room
      text: Pattern books lie open beside warm paste. Paint a family’s pattern on your hand, and you pass for kin.
      spot: on the bridal carpet
      nook: under the heaped cushions
      ploy: Find the right page, and <foe> will greet you as a cousin. For three weeks you cannot refuse that family a favour.
      props: [book, rug, pots]
    - name: Water Divider
      text: Brass taps share one spring among the rooms. They are labelled Hot, Cold, Rose, Sea and Tears.
      spot: below the row of taps
      nook: in the plumber’s locker
      ploy: Open Tears, and mist fills the baths, setting <foe> weeping helplessly for a turn. Whoever works the tap weeps for three.
      props: [pipes, stream, wheel]
      outer: true
    - name: Barber’s Alcove
      text: A razor strops itself beside a chair. Each shave takes off a year, along with everything learned in it.
      spot: beside the waiting bench
      nook: in the hot towel cupboard
      ploy: Bring <foe> here for a free grooming, and this year’s plans will be forgotten. The razor insists on doing one of you first.
      props: [throne, benches]
      outer: true
    danger:
    - name: Stokehole
      text: Every minute the furnace breathes in, dragging straw across scorched bricks. Then it breathes out, burning anyone on them.
      spot: behind the stokers’ brick screen
      nook: just inside the scorch marks
      ploy: Lure <foe> onto those bricks and keep talking, and one blast will end any fight. Standing so close costs you your hair.
      props: [furnace, hay, logs]
      outer: true
    - name: Soaped Stair
      text: Centuries of suds have rounded these steps. Anyone in shoes shoots down them, into a wall of cracked tiles.
      spot: on the matted top landing
      nook: under the slipperiest step
      ploy: Taunt <foe> into chasing you down them, and the tiles will do the rest. You must go barefoot, and unguarded boots get stolen.
      props: [stairs]
      outer: true
    - name: Kneading Room
      text: Two marble hands flex above a table. They seize anyone who seems tense, and put the joints back differently.
      spot: in the oil-seller’s corner
      nook: under the massage table
      ploy: Bring <foe> here and break some alarming news, and the hands will knead your guest for two turns. Stay relaxed, or you are next.
      props: [table, statue]
    - name: Seventh Heat
      text: A candle has melted flat on the threshold. Enter without a wet wrap, and you faint within ten paces.
      spot: in the cool of the porch
      nook: on the highest sweating shelf
      ploy: Dare <foe> to outsit you in there, and the loser faints. A wet wrap wins it, but leaves you too weak to fight.
      props: [benches]
    - name: Jinn’s Basin
      text: One basin steams unattended, ringed by backward footprints. Pour water without begging pardon, and unseen bathers break your fingers.
      spot: by the mortals’ bench
      nook: behind the steaming basin
      ploy: Send <foe> here for a bowlful, omitting the warning, and the jinn will pounce. They know who arranged it, and will attend your bath.
      props: [tub, benches]
    - name: Great Drain
      text: The floor slopes to an open hole. After one gurgle, the baths empty through here, sweeping waders down it.
      spot: on the raised sweepers’ walk
      nook: in a niche above the drain
      ploy: Lead <foe> here on the gurgle, to be flushed into the sump, two turns’ climb away. Whoever acts as bait goes too.
      props: [pit, stream]
      outer: true
    - name: Melting Pool
      text: Rings and false teeth glint under milky water. Bathers feel wonderful, and dissolve from the toes up.
      spot: on the dry tiled surround
      nook: on a dry pedestal in mid-pool
      ploy: Carry a jugful to <foe>, and it will soften any weapon, claw or resolve. The carrier loses their fingerprints, and some finger.
      props: [pool, stairs]
    - name: Drying Roof
      text: Wet towels hang in rows, twisting themselves tight. They crack at bare skin, hard enough to open it.
      spot: beside the chimney stack
      nook: in a basket between the lines
      ploy: Disguise yourself as laundry, and you can lead <foe> down the worst row for a flogging. Your armour will not fit underneath.
      props: [clothes, basket]
      outer: true
    opportunity:
    - name: Shoe Counter
      text: Unclaimed slippers fill the pigeonholes. Set down the pair that fidgets, and follow to a loose tile hiding <treasure>.
      spot: before the counter
      nook: in the basket of odd slippers
      props: [boots, shelves]
      outer: true
    - name: Sultana’s Bath
      text: The sultana’s tub is full of asses’ milk, long since cheese. An hour’s horrible digging would reach <treasure>.
      spot: behind the sandalwood screen
      nook: in the cosmetics chest
      props: [tub, chest, curtain]
    - name: Fish Trough
      text: Tiny fish nibble dead skin, and strip liars to the bone. Confess one lie, and you can reach <treasure>.
      spot: beside the marble kerb
      nook: under the attendant’s stool
      props: [fish, pool]
      outer: true
    - name: Snow Cellar
      text: Mountain snow is packed here for sherbets. Only body heat will thaw the block that holds <treasure>.
      spot: on the straw-covered floor
      nook: behind the syrup jars
      props: [ice, hay, pots]
    - name: Wrestlers’ Court
      text: The champion’s statue is oiled daily. Throw it from its plinth, bare-handed, and the prize underneath is <treasure>.
      spot: at the edge of the sand
      nook: behind the oil jars
      props: [statue, sand, pots]
      outer: true
    - name: Peacock Mosaic
      text: The tiled peacock has moulted, and its pieces litter the floor. Restore the tail, and it coughs up <treasure>.
      spot: under the horseshoe arch
      nook: in a tiler’s basket
      props: [bird, rubble, arch]
    - name: Fogged Mirror
      text: Writing in the mist asks you to scrub a dead bather’s back. Do it properly to earn <treasure>.
      spot: beside the washing stools
      nook: in a cupboard below the mirror
      props: [mirror, tub]
    - name: Boiler Top
      text: Something rattles in the great copper. Put out its fire, angering every bather, and you can fish out <treasure>.
      spot: on the boilerman’s platform
      nook: behind a roll of lagging
      props: [cauldron, furnace, pipes]
      outer: true
    normal:
    - A marble passage, warm underfoot as a sleeping animal.
    - Three felt doors, each pulled shut by a hanging stone.
    - Duckboards beside a gutter of drifting rose petals.
    - A low vault, spotted with daylight from glass bulbs.
    - Blue tiled steps, hollowed by wooden clogs.
    - A cedar gallery hung with dripping loofahs.
    - An ankle-deep footbath, the length of a street.
    - A corridor with two bends in it, for modesty.
    blocked:
    - text: The floor is hot enough to fry on. Cross in the high clogs (<at>), or run and blister both feet.
      key: Pearl-inlaid clogs, a foot tall, have been kicked off in a temper.
    - text: A split pipe jets steam across the way. Bind it with the waxed sash (<at>), or be scalded going through.
      key: A plumber’s waxed sash is knotted round his forgotten lunch.
    - text: Limescale has sealed a door like icing. Dissolve it with lemons (<at>), or chip away for two turns.
      key: A net of lemons has been put by for rinsing hair.
    - text: A brass doorkeeper admits only the washed. Show it a bath token (<at>), or submit to its wire brush.
      key: One tin token, stamped CLEAN, is stuck in a sliver of soap.
    - text: The passage is flooded to its roof. Pull the plug with the hook (<at>), or swim it blind.
      key: A long plug hook has been borrowed as a back-scratcher.
    - text: Black mould furs the tunnel, puffing spores. Breathe through the sea sponge (<at>), or cough until tomorrow.
      key: A damp sponge as big as a loaf smells strongly of thyme.
    hidden:
    - text: A crawl among brick piers, underneath the heated floor.
      clue: One flagstone dries long before its neighbours.
    - text: A matchmaker’s passage, with a lattice for inspecting prospects.
      clue: A painted tulip has an eyehole in it, smudged with kohl.
    - text: A laundry chute, with knotted towels for the climb back.
      clue: A rope of knotted towels disappears into solid tiling.
    - text: A low arch, screened by a row of hanging bathrobes.
      clue: Soap bubbles drift out from between two bathrobes, unburst.
    - text: A door between the men’s and women’s sides, officially never built.
      clue: Two worn patches, at kissing height, mark one marble panel.
    - text: A cats’ highway over the domes, reached by a loose skylight.
      clue: Sooty paw prints go straight up a pipe and vanish.
    entrances:
    - The fuel door is unbarred at dawn, for anyone carrying a load of olive stones.
    - Arrive singing, with a tambourine, and the brides’ gate opens by itself.
    - At the clock’s second step, heat cracks a dome wide enough to climb through.
    extras:
    - A wrinkled merchant soaks in a tub <spot>, legally unarrestable until he has finished. He buys news of his creditors.
    - The goat-hair mitt kept <nook> scrubs off one scar, and everyone forgets the deed that earned it.
    - Three mothers sit <spot>, appraising passers-by for their daughters. They know everyone’s income, and will tell for a look at your teeth.
    - A flask of the original steam is kept <nook>. Uncorked, it fills a room and revives the nearly dead.
    - A blind lute player tunes up <spot>. He knows everyone’s footsteps, and for a coin will say who went which way.
    wandering:
    - A huge masseur advances, cracking his knuckles, certain that you are next.
    - A cake of soap skids by, pursued on all fours by a judge.
    - One cloud of steam keeps the shape of a woman combing her hair.
    - Grandmothers carry a newborn to its first bath, and demand a blessing from strangers.
    - A stoker, black with soot, asks shyly what the baths are like.
    - An admiral in a towel is hunting the thief who took his uniform.
