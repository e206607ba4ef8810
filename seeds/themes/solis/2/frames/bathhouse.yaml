frames:
  bathhouse:
    about: A great steam bath, with its boilers and drains.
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
    - These baths stand on a boiling spring, and the marble sweats even in a frost.
    - Four emperors were washed in this hammam, two of them afterwards.
    - This bathhouse was built with seven heats, ten miles of pipe and no windows below the domes.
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
      seen: Latticed cubicles surround a fountain. Robes of every rank hang on the pegs.
      text: From inside a cubicle, one can watch the whole hall unseen.
      shape: hall
      spot: beside the fountain
      nook: in a latticed cubicle
      ploy: Borrow a judge’s robe, and <foe> will defer to it for a turn. Your armour must stay on the peg.
      props: [fountain, clothes]
      outer: true
    - name: Navel Stone
      seen: A hot marble slab lies under a dome pierced with stars.
      text: A bowl of water thrown on the slab raises blinding steam.
      shape: octagon
      spot: beside the great slab
      nook: behind a stack of copper bowls
      props: [table, pots]
    - name: Coffee Gallery
      seen: Striped divans line a balcony. A roaster glows at the far end.
      text: Its pan of coals can be flung [harm 1 dodge], and the divans burn.
      shape: gallery
      spot: among the striped divans
      nook: behind the coffee roaster
      props: [benches, pots, rug]
      outer: true
    - name: Gossips’ Dome
      seen: Drips fall from a low dome, around one dry platform.
      text: An ear in any wall niche catches every whisper under the dome.
      shape: round
      spot: on the dry central platform
      nook: in a hooded wall niche
      ploy: Wait a turn in a niche to overhear <foe>. You also get what your friends say about you.
      props: [arch, pool]
    - name: Soap Loft
      seen: Green soap is stacked in towers, curing beside a wire cutting frame.
      text: A toppled tower and a bucket of water leave nobody standing.
      shape: ell
      spot: between two towers of soap
      nook: behind the cutting frame
      ploy: Tip a tower into the water channel, and foam fills every room, blinding <foe> for two turns. Afterwards nobody can run without falling.
      props: [crates, tools]
      outer: true
    - name: Henna Room
      seen: Pattern books and bowls of warm paste lie on a bridal carpet.
      text: The paste stains for three weeks, marking anyone it is thrown at.
      shape: chamber
      spot: on the bridal carpet
      nook: under the heaped cushions
      props: [book, rug, pots]
    - name: Water Divider
      seen: Five brass taps stand in a row, above a coiled leather hose.
      text: The hose throws cold water hard enough to knock someone over.
      shape: tee
      spot: below the row of taps
      nook: in the plumber’s locker
      props: [pipes, stream, wheel]
      outer: true
    - name: Barber’s Alcove
      seen: Razors hang over a tilting chair, opposite a waiting bench.
      text: Anyone in the chair, under hot towels, could be anyone at all.
      shape: apse
      spot: beside the waiting bench
      nook: in the hot towel cupboard
      props: [throne, benches]
      outer: true
    danger:
    - name: Stokehole
      seen: Beside a brick screen, a furnace door rattles over a fan of soot.
      text: Knock its latch, and flame covers everyone standing on the soot.
      harm: 3 dodge
      shape: chamber
      spot: behind the stokers’ brick screen
      nook: under the fuel heap
      ploy: Lure <foe> onto those bricks and keep talking, and one blast will end any fight. Standing so close costs you your hair.
      props: [furnace, hay, logs]
      outer: true
    - name: Soaped Stair
      seen: Suds gleam on rounded steps, above a wall of cracked tiles.
      text: Anyone hurrying in shoes shoots down into the wall. Bare feet grip.
      harm: 2 dodge
      shape: stair
      spot: on the matted top landing
      nook: under the landing’s mat
      ploy: Taunt <foe> into chasing you down them, and the tiles will do the rest. You must go barefoot, and unguarded boots get stolen.
      props: [stairs]
      outer: true
    - name: Kneading Room
      seen: Two marble hands flex above a table, among jars of oil.
      text: They seize whoever touches the table, and put the joints back differently.
      harm: 2 endure
      shape: chamber
      spot: in the oil-seller’s corner
      nook: behind the oil jars
      ploy: Shove <foe> against the table, and the hands will knead your guest for two turns. They have a long reach.
      props: [table, statue]
    - name: Seventh Heat
      seen: Beyond a cool porch, the air wobbles. Candles have melted on the benches.
      text: The benches burn any skin that touches them. Wet cloth protects it.
      harm: 1 endure
      shape: apse
      spot: in the cool of the porch
      nook: under the water bucket
      ploy: Dare <foe> to outsit you in there, and the loser faints. A wet wrap wins it, but leaves you too weak to fight.
      props: [benches]
    - name: Jinn’s Basin
      seen: One basin boils without a fire, ringed by wet, backward footprints.
      text: An unseen bather breaks the fingers of whoever touches its water.
      harm: 2 dodge
      shape: octagon
      spot: by the mortals’ bench
      nook: under the mortals’ bench
      ploy: Send <foe> here for a bowlful, omitting the warning, and the jinn will pounce. They know who arranged it, and will attend your bath.
      props: [tub, benches]
    - name: Great Drain
      seen: Inside a raised walk, a slimy floor slopes to a gurgling hole.
      text: Whoever steps off the walk slides in, and drops twenty feet.
      harm: 2 dodge
      shape: shaft
      spot: on the raised sweepers’ walk
      nook: in the sweepers’ cupboard
      ploy: Lead <foe> here on the gurgle, to be flushed into the sump, two turns’ climb away. Whoever acts as bait goes too.
      props: [pit, stream]
      outer: true
    - name: Melting Pool
      seen: Rings and false teeth glint under milky water, within a tiled surround.
      text: The water feels wonderful, and dissolves whatever flesh is put in it.
      harm: 3 endure
      shape: lake
      spot: on the dry tiled surround
      nook: in a towel basket
      ploy: Carry a jugful to <foe>, and it will soften any weapon, claw or resolve. The carrier loses their fingerprints, and some finger.
      props: [pool, stairs]
    - name: Drying Roof
      seen: Wet towels hang round a chimney stack. Beyond them, cracked skylights glint.
      text: The glass breaks under anyone, over a long drop onto marble.
      harm: 2 dodge
      shape: yard
      spot: beside the chimney stack
      nook: in a basket between the lines
      props: [clothes, basket, window]
      outer: true
    opportunity:
    - name: Shoe Counter
      seen: Slippers fill pigeonholes behind a counter. A bundle bulges from the topmost.
      text: The rack topples on climbers [harm 2 dodge] unless held. The bundle is <treasure>.
      shape: ell
      spot: before the counter
      nook: in the basket of odd slippers
      props: [boots, shelves]
      outer: true
    - name: Sultana’s Bath
      seen: Behind a sandalwood screen, a tub of asses’ milk has long been cheese.
      text: A turn’s sickening digging [harm 1 endure] reaches a lump, which is <treasure>.
      shape: round
      spot: behind the sandalwood screen
      nook: in the cosmetics chest
      props: [tub, chest, curtain]
    - name: Fish Trough
      seen: Tiny fish crowd a marble trough, over clean bones and a sealed jar.
      text: They strip an arm [harm 2 dodge] unless fed elsewhere. The jar holds <treasure>.
      shape: gallery
      spot: beside the marble kerb
      nook: under the attendant’s stool
      props: [fish, pool]
      outer: true
    - name: Snow Cellar
      seen: Snow blocks are stacked on straw. Something dark shows in the lowest.
      text: Hacking brings down the stack [harm 2 dodge]. Hot water safely frees <treasure>.
      shape: chamber
      spot: on the straw-covered floor
      nook: behind the syrup jars
      props: [ice, hay, pots]
    - name: Wrestlers’ Court
      seen: An oiled stone champion stands in the sand, holding a prize bag aloft.
      text: He throws [threat 3] any climber who is not oiled too. Inside is <treasure>.
      shape: yard
      spot: at the edge of the sand
      nook: behind the oil jars
      props: [statue, sand, pots]
      outer: true
    - name: Peacock Mosaic
      seen: A tiled peacock bulges from a horseshoe arch. Its eye is a knob.
      text: Pulling it sheds a hundredweight of tiles [harm 2 dodge], and uncovers <treasure>.
      shape: cross
      spot: under the horseshoe arch
      nook: in a tiler’s basket
      props: [bird, rubble, arch]
    - name: Fogged Mirror
      seen: A tall mirror faces the washing stools. One square of it never fogs.
      text: Smashing it rains glass [harm 1 dodge]. A hollow behind that square holds <treasure>.
      shape: chamber
      spot: beside the washing stools
      nook: in a cupboard below the mirror
      props: [mirror, tub]
    - name: Boiler Top
      seen: Below a platform, a tin box rattles in a great boiling copper.
      text: Hook it out, or be scalded [harm 2 endure], to get <treasure>.
      shape: turret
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
    - Copper pipes knock and tick along both walls.
    - A passage so steamy that your hands vanish.
    - Wet marble, with one line of dry matting.
    - A stokers’ alley, crunching with olive stones.
    blocked:
    - text: The floor would fry an egg. Cross in the high clogs (<at>), or run and blister both feet [harm 1 endure].
      key: Pearl-inlaid clogs, a foot tall, have been kicked off in a temper.
    - text: A split pipe jets steam across the way. Bind it with the waxed sash (<at>), or be scalded [harm 2 endure].
      key: A plumber’s waxed sash is knotted round his forgotten lunch.
    - text: Limescale has sealed a door like icing. Dissolve it with lemons (<at>), or chip away for two turns.
      key: A net of lemons has been put by for rinsing hair.
    - text: A brass doorkeeper admits only the washed. Show it a bath token (<at>), or submit to its wire brush [harm 1 endure].
      key: One tin token, stamped CLEAN, is stuck in a sliver of soap.
    - text: The passage is flooded to its roof. Pull the plug with the hook (<at>), or swim it blind [harm 1 endure].
      key: A long plug hook has been borrowed as a back-scratcher.
    - text: Black mould furs the tunnel, puffing spores. Breathe through the sea sponge (<at>), or choke [harm 1 endure].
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
    - text: A dry cistern, entered through the back of a wall fountain.
      clue: One fountain has cobwebs in its spout.
    - text: A towel hatch, big enough for someone who is folded.
      clue: The corner of a towel sticks out between two tiles.
    entrances:
    - The fuel door hangs by one hinge, behind a heap of olive stones.
    - Arrive singing, with a tambourine, and the brides’ gate opens by itself.
    - At the clock’s second step, heat cracks a dome wide enough to climb through.
    extras:
    - A goat-hair mitt is kept <nook>. It takes off dye, tar and tattoos, with some skin.
    - A flask of camphor steam is stowed <nook>. Uncorked, it wakes anyone who has fainted.
    - A tortoise plods about <spot>, with a lit candle stuck to its shell.
    - A laundry hamper on wheels stands <spot>, with room for two under the towels.
    - A bag of pumice and a bottle of oil lie <spot>, for making floors safer or worse.
    wandering:
    - A pipe bulges, ticks and bursts at face height [harm 2 dodge].
    - A salamander [threat 3] has left the furnace, and wants something to burn.
    - <name>, a cloakroom thief [threat 1] wearing five robes, draws a razor.
    - A cloud of steam, shaped like a woman, embraces the nearest of you [harm 1 endure].
    - A mat of drain hair [threat 2] creeps along the gutter, feeling for ankles.
    - A python [threat 3], here for the warmth, lets itself down from a pipe.
    - A brass scrubber [threat 2] advances on the dirtiest of you, wire brushes spinning.
    - A drowned bather [threat 2], wrinkled to the bone, wants somebody’s dry skin.
    - A glass bulb drops from a dome, and others start to follow [harm 1 dodge].
    - Wet footprints cross your way, pause to let you by, and go on.
    loot:
    - a sultana’s bath clogs, inlaid with pearl and rubies [worth 4]
    - a silver bowl that warms whatever water it holds [worth 3]
    - a gold-fringed towel that is always dry [worth 2]
    - a cake of black soap that lifts any ink [worth 2]
    - an ivory comb, carved with bathing elephants [worth 2]
    - a crystal flask of attar, a whole field’s roses [worth 3]
    - a string of forty rings, raked from the drains [worth 3]
    - a golden tap, shaped like a sneezing lion [worth 3]
    - a barber’s roll of jade-handled razors [worth 2]
    - a pumice stone in a silver cage [worth 1]
    gates:
    - text: Boiling water sheets across ten yards of floor, ankle deep [harm 2 endure].
      ways: Walk on upturned bowls, dam it with towels, or swing along the pipes.
    - text: A crocodile [threat 3] fills a sunken footbath from wall to wall, basking.
      ways: Lure it out with meat, chill it with cold water, or vault it.
    - text: The floor has fallen into the flues, leaving brick piers standing over embers [harm 2 dodge].
      ways: Hop from pier to pier, lay a door across, or douse the embers and brave the steam.
    - text: Lye drips from a split vat overhead, and has eaten the tiles [harm 2 endure].
      ways: Shelter under something expendable, plug the split with soap, or smash the vat and wait.
    upheavals:
    - verb: open the steam cocks
      control: A brass wheel <spot> vents the boilers into every passage.
      text: Until the next step, steam hides everything on the paths and scalds anyone upright [harm 1 endure]. Crawlers pass unseen.
    - verb: empty the roof cisterns
      control: A plug chain <spot> empties the roof cisterns indoors.
      text: Until the next step, cold torrents sweep the paths [harm 1 dodge]. Anyone sitting in a tub outruns all pursuit.
    - verb: tip the soap vats
      control: A lever <spot> tips the soap vats into the water supply.
      text: Until the next step, foam fills the paths head high. Runners crash [harm 2 dodge]; walkers cannot be seen or followed.
