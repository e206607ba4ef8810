frames:
  sea-caves:
    about: Smugglers’ caves on a tidal coast.
    scale: place
    setting: cave
    biomes: [drowned-archive, glass-fen]
    names:
    - The Gentlemen’s Cellars
    - Brandy Hole
    - The Caves of Slow Echo
    openings:
    - Smugglers have used these sea caves for two centuries. Officially, the noises are seals and the smell is weed.
    - The sea has hollowed this headland like a cheese. Half the county’s brandy comes out of it, slightly salty.
    - Echoes take months to find their way out of these smugglers’ caves. The tide is a good deal quicker.
    doors:
    - A tarred rope ends <spot>. Follow it towards the sound of surf, into smugglers’ caves.
    - A huge brandy cask lies <spot>. Crawl through it to reach the smugglers’ sea caves.
    words:
      worker: a brandy runner
      horn: a conch with a pewter mouthpiece
      food: a keg of brandied cherries
      garb: a revenue captain’s blue coat
      tool: a four-pronged keg grapple
      light: a long-spouted smuggler’s lantern
      animal: an orphaned seal pup
    feature:
    - name: Black Landing
      seen: Something knocks against a rock-cut quay. It is a boat, painted so dark that it barely shows.
      text: It carries four, its oars are muffled, and ten feet out it cannot be seen.
      shape: lake
      spot: on the rock-cut quay
      nook: in the boat’s locker
      ploy: Row round by the flooded ways, and you can come up behind <foe>. It carries two, and the tide allows no return.
      props: [boat, pool, ropes]
      outer: true
    - name: Echo Chamber
      seen: Rings are chalked on the floor of a smooth dome, marked Minute, Hour and Next Spring.
      text: Words spoken in a ring come back that much later, and make a fine decoy.
      shape: round
      spot: outside the chalk rings
      nook: behind a fold of rock
      ploy: Shout a challenge from the Minute ring and slip away, and <foe> will come here to fight the echo. It repeats your plans too.
      props: [rocks]
    - name: Ghost Wardrobe
      seen: Shrouds and a headless horse costume hang beside pots of glowing fish paste.
      text: They are for keeping villagers indoors. Anyone splashed with paste shines for three days, and cannot hide.
      shape: ell
      spot: by the dressing bench
      nook: inside the horse’s hindquarters
      ploy: Suitably daubed, you could send <foe> shrieking down the tunnels. The paste shines for three days, and you cannot hide.
      props: [clothes, pots, benches]
      outer: true
    - name: Letting-Down Room
      seen: Tubs of raw spirit wait to be watered. The fumes have peeled the ladle.
      text: A tub, tipped and lit, makes a wall of blue fire for a turn [harm 2 dodge].
      shape: chamber
      spot: beside the mixing tubs
      nook: behind the sugar loaves
      ploy: Take <foe> a cup of the raw spirit, which means a turn’s sleep. By smugglers’ custom, whoever offers it drinks one first.
      props: [tub, barrels]
    - name: Spy Hole
      seen: A slit overlooks the bay, beside a shuttered lamp and a board of signals.
      text: The lamp swivels inwards, and dazzles anyone coming through the entrance.
      shape: turret
      spot: on the lookout’s broad terrace
      nook: under a heap of oilskins
      props: [lamp, sign, window]
      outer: true
    - name: Parson’s Cave
      seen: A pulpit and pews have been cut from the rock. The hymn numbers are prices.
      text: Every pew is hollow, with a lid, and takes one person lying down.
      shape: apse
      spot: in front of the pews
      nook: under the pulpit stair
      props: [altar, benches]
    - name: Pony Stable
      seen: Shaved and soaped ponies stand in the dark, wearing panniers.
      text: Nobody can keep hold of one. They are trained to bolt at “Whoa” and stop at “Gee-up”.
      shape: gallery
      spot: on the bracken bedding
      nook: in a pannier
      ploy: Lead one to <foe>, buckle the two together and cry “Whoa!” Both vanish for two turns. The owner will want paying, or your ears.
      props: [manger, basket]
      outer: true
    - name: Green Window
      seen: Light enters underwater, and fills the cave with wavering green. Seals watch from the pool.
      text: A short dive leads to a hidden ledge with air, where everything said here can be heard.
      shape: lake
      spot: on a shelf of dry shingle
      nook: in a hollow above the tide
      props: [pool, rocks]
    danger:
    - name: Blowhole
      seen: The floor has a round, wet mouth, which breathes. A boot is wedged in the roof above.
      text: After each long breath in, it fires anyone at the rim against the roof. Cross as it drains.
      harm: 3 dodge
      shape: shaft
      spot: behind a sheltering rock
      nook: in a chest beside the hole
      ploy: Lure <foe> to the edge as it inhales, for a short flight and a long walk back. Unless roped, you go too.
      props: [pit, chest]
      outer: true
    - name: Drowning Stair
      seen: Steps dip through a gully, hung with dripping weed to well above your head.
      text: When the pebbles rattle, a wave fills the gully and batters everyone in it. Go just after one.
      harm: 2 endure
      shape: stair
      spot: on a high dry terrace
      nook: in a sealed keg halfway down
      ploy: Time a chase to the rattling, and the sea will wash <foe> outside. Whoever acts as bait comes up half drowned.
      props: [stairs, pool]
      outer: true
    - name: Informers’ Post
      seen: Below a terrace, manacles hang from a post. The mud around it is full of well-fed crabs.
      text: They swarm over anyone who stops or falls in the mud. Brisk walkers are left alone.
      harm: 2 dodge
      shape: cavern
      spot: on the witnesses’ terrace
      nook: in a cage atop the post
      ploy: Trip <foe> in the mud, and the crabs will provide a turn’s distraction. You must stand still there to do it.
      props: [chains, cage]
    - name: Spring-Gun Alley
      seen: Tempting kegs stand beyond a painted skull and a cat’s cradle of fishing line.
      text: Touching a strand fires a blunderbuss down the middle. There is room to crawl along the left wall.
      harm: 3 dodge
      shape: gallery
      spot: beside the warning skull
      nook: behind the decoy kegs
      ploy: Restring the lines across the safe path and call <foe>, who will be peppered with shot. One slip while tying costs a finger.
      props: [barrels, ropes, cannon]
    - name: Conger Pool
      seen: Ropes run from a platform to kegs sunk in black water. Several are bitten through.
      text: Congers seize any limb that enters the water. Thrown food draws them to the far end.
      harm: 2 dodge
      shape: lake
      spot: on the broad hauling platform
      nook: in a keg above the water
      ploy: Tell <foe> that a prize is sunk here, and a conger will hold the seeker fast. You need a bitten hand to be believed.
      props: [pool, fish, barrels]
      outer: true
    - name: Tobacco Kiln
      seen: Damp bales smoulder under a ceiling of brown smoke. Bats lie giggling on the floor.
      text: The smoke fells anyone who crosses upright. The air is good below waist height.
      harm: 1 endure
      shape: hall
      spot: in the draught by the entry
      nook: on a shelf in the smoke
      ploy: Flap it down the tunnels with a sail, and <foe> will turn green and helpless. The flappers get the worst of it.
      props: [sacks, fire]
    - name: Singing Sand
      seen: A beach squeaks underfoot, beside a stranded dinghy. Farther out lies a hat, quite level.
      text: The silent patches are quicksand, and swallow anyone who runs or cannot hear. Walk where it squeaks.
      harm: 2 endure
      shape: cavern
      spot: on a shelf of solid rock
      nook: in a stranded dinghy
      ploy: Lure <foe> across while your friends make a din, and the quicksand will take hold. You cannot hear the safe ground either.
      props: [sand, boat]
      outer: true
    - name: Wreckers’ Gallery
      seen: Two rows of lanterns mark a passage ahead. They sway, and surf sounds from beneath them.
      text: They hang over a drop, and whoever walks between them falls. The real bridge is unlit, to the right.
      harm: 2 dodge
      shape: gallery
      spot: beside the oil cans
      nook: under the farthest lantern
      ploy: Call for help from beyond the gap, and <foe> will walk towards your light and fall. The drowned below will haunt you for it.
      props: [lamp, pit]
    opportunity:
    - name: Lace Loft
      seen: Contraband lace hangs drying, and something has added to it. A cocooned parcel hangs in the middle.
      text: Tearing a thread brings the spider [threat 3]. Patient unpicking frees <treasure>.
      shape: tee
      spot: under the drying lines
      nook: in a crate marked Bibles
      props: [web, curtain]
    - name: Coffin Store
      seen: Coffins lie on trestles, smelling of tea. One has silver handles, and is chained shut.
      text: That one’s dead tenant fights [threat 3], unless visitors knock first. Under his pillow is <treasure>.
      shape: nave
      spot: between the trestles
      nook: in an empty tea chest
      props: [coffin, crates]
      outer: true
    - name: Sunken Gig
      seen: A revenue boat lies scuttled in clear water, with a dispatch box on its seat.
      text: The cold cramps divers [harm 2 endure], but a long line could hook it. It holds <treasure>.
      shape: lake
      spot: on the dry slipway
      nook: behind a stranded buoy
      props: [boat, pool]
      outer: true
    - name: Share Table
      seen: Kegs surround a stone slab. One share has been left on it, under a hanging anchor.
      text: Lifting it drops the anchor [harm 3 dodge], unless something as heavy replaces it. The share is <treasure>.
      shape: octagon
      spot: beside the crew’s kegs
      nook: under the captain’s seat
      props: [table, barrels, coins]
    - name: Cormorant Ledges
      seen: Cormorants in tiny harnesses line the whitened ledges. The highest still wears its package.
      text: The flock knocks climbers off [harm 2 dodge], but any bird comes down for fish. The package holds <treasure>.
      shape: cavern
      spot: below the whitened ledges
      nook: in an old herring basket
      props: [bird, nest, rocks]
      outer: true
    - name: Dripping Hall
      seen: Lime coats a row of boots, and has fused a casket to the foot of a pillar.
      text: Hammering shakes down stone spikes [harm 2 dodge]. Slow scraping, or sour wine, frees <treasure>.
      shape: hall
      spot: between two stone pillars
      nook: behind a petrified curtain
      props: [columns, boots]
    - name: Squire’s Cupboard
      seen: The magistrate’s monthly bribe hangs among the claret, on a taut bell wire.
      text: If the wire slackens, the bell brings his mastiff [threat 3] down the steps. The bribe is <treasure>.
      shape: closet
      spot: beside the squire’s private steps
      nook: behind the good claret
      props: [bottles, bell]
    - name: Limpet Wall
      seen: Limpets as big as plates have closed ranks over an oilskin packet.
      text: They clamp on prying fingers [harm 1 dodge], but loosen when splashed. The packet holds <treasure>.
      shape: cavern
      spot: on a bank of shells
      nook: in a dry rock basin
      props: [rocks, pool]
      outer: true
    normal:
    - A tunnel worn keg-shaped at shoulder height.
    - Wet shingle, impossible to cross quietly.
    - A ledge above black water that rises and sighs.
    - Ships’ ladders, from several ships, spiked to the rock.
    - A natural arch, with a rope of plaited stockings.
    - White pebbles mark a way through ankle-deep foam.
    - A crack that booms with every wave outside.
    - Stepping stones, each studded with red anemones.
    blocked:
    - text: The passage dips underwater. Breathe from the pig’s bladder (<at>), or swim, half drowning [harm 1 endure].
      key: A blown-up bladder, with a reed mouthpiece, bobs on a string.
    - text: A bull seal fills the tunnel. Roll him the pilchards (<at>), or edge by and be crushed [harm 2 dodge].
      key: A cask of pilchards is announcing itself from a corner.
    - text: The revenue men have fitted an iron gate. Use their key (<at>), or file the bars for two turns.
      key: A key with a crown on it hangs among other trophies.
    - text: Surf surges through a gully. Rig the running line (<at>), or jump between waves [harm 2 dodge].
      key: A line and pulley are neatly coiled inside a lobster pot.
    - text: Oarweed makes the slope too slick to climb. Wear the rope-soled shoes (<at>), or gash your knees [harm 1 endure].
      key: Rope-soled shoes are drying on a pair of rowlocks.
    - text: Storm wreckage packs the way. Swing the cooper’s adze (<at>), or pull it apart and find the nails [harm 1 dodge].
      key: A cooper’s adze is stuck in a half-finished false bottom.
    hidden:
    - text: A canvas boulder, hinged at the top.
      clue: One rock has a darn in it.
    - text: A low arch, clear of water for a few minutes between waves.
      clue: In a puddle, a cork drifts under the rock and comes back.
    - text: A tunnel behind a cask lid, which is hinged to the rock.
      clue: The tap on a stray cask lid turns like a doorknob.
    - text: A chimney with footholds, its mouth screened by hanging weed.
      clue: Candle grease has dripped onto the floor from nowhere.
    - text: A causeway, laid an inch beneath the surface of a flooded cleft.
      clue: Down a flooded cleft, a gull is standing on the water.
    - text: A crawl behind a fossil, which turns like a wheel.
      clue: A great stone ammonite has been oiled.
    entrances:
    - The lowest ebb of the day bares an arch, for about a quarter of an hour.
    - Order French milk at the clifftop inn, and the landlady lifts her hearthstone.
    - A slab of cliff falls away when the clock comes to its second step.
    extras:
    - A revenue officer sits <spot>, blindfolded by his own hand. For a small keg, he will fail to notice anything you like.
    - A bottle of moonless night is hidden <nook>. Uncorked, it darkens one room or one beach until poured back.
    - A woman wrapped in sixty yards of silk stands <spot>, unable to bend. Unwind her, and keep the last five.
    - Hoof-shaped overshoes are stowed <nook>, made to be worn backwards. They leave the tracks of a cow going elsewhere.
    - A mermaid lounges <spot>, running dry goods to the seabed. She pays in pearls for toast, if it can be kept crisp.
    wandering:
    - Four tub carriers [threat 1] advise you to watch the wall, and cudgel anyone who peeps.
    - Last winter’s echo of a cannon shot finally arrives, and brings down some roof [harm 2 dodge].
    - A keg sidles up, with a breathing tube. The revenue spy inside [threat 2] arrests whoever is nearest.
    - A dog trained never to bark [threat 2] mimes furiously at you, and then bites.
    - <name>, the curate, claims to be studying ferns, and thrusts two kegs into your arms before running.
    - A lobster as long as a rowing boat [threat 3 armour 2] fancies somebody’s buckles.
    - A stray wave comes round the corner, carrying an anchor stock [harm 2 dodge].
    - A press gang [threat 2] needs three more, and is not fussy about experience.
    - A drowned informer [threat 3] takes hold of one of you, and will not let go without a name.
    - An octopus [threat 2], deep in the brandy, wants to fight everybody at once.
    loot:
    - a flask of brandy older than the law against it [worth 2]
    - ten yards of lace, wound inside a hollow loaf [worth 2]
    - a lantern whose light only its bearer can see [worth 3]
    - a string of black pearls, declared as dried peas [worth 4]
    - a customs seal, genuine and much missed [worth 3]
    - a silver shell that sighs a minute before any big wave [worth 2]
    - a list of the gentry who buy here, with amounts [worth 3]
    - a tobacco pouch that keeps anything in it perfectly dry [worth 1]
    - a gold watch from a wreck, still keeping foreign time [worth 2]
    - a brick of smoked tea, stamped with an emperor’s thumb [worth 1]
    gates:
    - text: The sea sucks in and out of a low arch, grinding boulders together [harm 3 dodge].
      ways: Dash on the backwash, ride through inside a cask, or choke the inlet with wreckage.
    - text: A drawbridge of hatch covers is raised on the far side of a surging cleft [harm 2 dodge].
      ways: Lasso the catch, shoot through its rope, or send one climber round by the roof.
    - text: Stinging jellyfish fill a chest-deep stretch of tunnel, glowing gently [harm 2 endure].
      ways: Grease yourselves all over, raft across on kegs, or herd them aside with a sail.
    - text: A blind old lookout [threat 3] aims a swivel gun at every footstep, and asks the password.
      ways: Bark like seals, bring him a drink, or make him waste his one shot.
    upheavals:
    - verb: open the sea door
      control: A capstan <spot> raises the door that keeps out the swell.
      text: Until the next step, breakers run along every path [harm 2 dodge], soaking all powder. Anyone astride a keg rides safely to the next room.
    - verb: unstop the old echoes
      control: A huge bung <spot> holds back two centuries of echoes.
      text: Until the next step, old shouts and gunfire batter unplugged ears [harm 1 endure]. No order or alarm can be heard anywhere.
    - verb: start the kegs rolling
      control: A chock <spot> holds back a whole cargo of kegs.
      text: Until the next step, kegs bound down every path [harm 2 dodge]. Whoever runs just behind one finds the way cleared.
