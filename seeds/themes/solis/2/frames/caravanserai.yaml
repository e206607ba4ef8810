frames:
  caravanserai:
    about: A walled inn where desert roads meet.
    scale: place
    setting: masonry
    biomes: [bone-market, ash-baths]
    names:
    - The Inn of Sixty Arches
    - Halfway to Everywhere
    - The House of Three Nights
    openings:
    - Six desert roads meet at this walled inn. The first three nights are free, with no questions asked.
    - The caravanserai has thick walls, sweet water and stabling for a thousand camels. Every language has been mispronounced here.
    - A widow built this great inn where her son died of thirst. Its lamp can be seen two days away.
    - This caravanserai is the only shade for nine days in any direction.
    - Silk going west and silver going east have worn this inn’s threshold into a trough.
    - From outside, this desert inn is a fort. Inside, it is sixty arches round a well.
    doors:
    - An archway stands <spot>, hung with camel bells. Through it lies the court of a caravanserai.
    - Sand blows from a little tent <spot>. Inside is a great inn on the desert road.
    words:
      worker: a camel-puller
      horn: a caravan master’s ram’s horn
      food: a tray of pistachio pastries
      garb: an envoy’s robe of honour
      tool: an iron tent mallet
      light: a pierced brass lamp
      animal: a big-eared desert fox
    feature:
    - name: Great Court
      seen: A mulberry tree shades mounting stones and a pillar bearing bread and salt.
      text: Its branches hide a climber, and overhang most of the court.
      shape: yard
      spot: under the mulberry tree
      nook: behind a mounting stone
      props: [columns, tree]
      outer: true
    - name: Coffee Arcade
      seen: Carpets surround a storyteller’s dais. Long-beaked pots stand in hot sand.
      text: The floor is polished, so a hard tug on a carpet fells everyone aboard.
      shape: gallery
      spot: on the listeners’ carpets
      nook: under the dais
      props: [rug, pots, fire]
    - name: Message Wall
      seen: Notes in thirty scripts flutter from the mortar, above a letter-writer’s desk.
      text: The desk holds ink, wax and the seals of a dozen merchants.
      shape: ell
      spot: beside the letter-writer’s step
      nook: under the letter-writer’s desk
      ploy: Forge a summons under any seal, and <foe> will spend a turn answering it. The seal’s owner will hear of this.
      props: [sign, desk]
      outer: true
    - name: Wind Tower
      seen: Cords hang from high shutters. Cool air pours down over water jars.
      text: Pulling every cord lets in a gale that kills flames and flings sand.
      shape: turret
      spot: on the cool tiled floor
      nook: behind the water jars
      ploy: Pull for the south wind, and blown sand will blind <foe> for a turn. It also ruins all your food.
      props: [tower, ropes, pots]
    - name: Camel Lines
      seen: Couched camels chew in rows, between fodder bales and pack saddles.
      text: One rope tethers them all. Cut loose and slapped, they stampede [harm 2 dodge].
      shape: nave
      spot: beside the fodder bales
      nook: under a pack saddle
      props: [hay, manger, beast]
      outer: true
    - name: Steam Bath
      seen: Steam hangs thick over a warm marble slab and a towel chest.
      text: Beyond arm’s length, nobody here can be told from anybody else.
      shape: octagon
      spot: beside the warm marble slab
      nook: in the towel chest
      ploy: Invite <foe> to bathe, and you will be confided in like any stranger. Your weapons wait outside, where things get stolen.
      props: [tub, clothes, chest]
    - name: Changers’ Booths
      seen: Scales and trays of small coins stand on counters, under a rate board.
      text: Each booth has an iron shutter that drops and bolts from inside.
      shape: tee
      spot: beside the rate board
      nook: beneath a folding counter
      props: [scales, stalls, coins]
      outer: true
    - name: Star Roof
      seen: Sleeping mats cover a terrace inlaid with brass stars.
      text: A baggage hoist on the parapet swings a person out, or down.
      shape: yard
      spot: among the sleeping mats
      nook: under the parapet bench
      props: [rug, benches, ropes]
    danger:
    - name: Step Well
      seen: Steep flights descend to green water. Below a chalk line, the steps shine.
      text: Slime below the line pitches walkers headlong down to the water.
      harm: 2 dodge
      shape: shaft
      spot: on the topmost landing
      nook: in a niche for water jars
      ploy: Redraw the line lower and lure <foe> down, for a long tumble and a swim. The next water carrier may trust it too.
      props: [stairs, pool]
    - name: Mirage Gate
      seen: A side arch shows palms and a lake. The view wavers slightly.
      text: Behind the mirage is a thirty-foot drop onto rocks.
      harm: 3 dodge
      shape: apse
      spot: in the gatekeeper’s recess
      nook: under the gatekeeper’s bench
      ploy: Bring <foe> to admire the view, and step politely aside. The climb back takes three turns, and you may be grabbed in passing.
      props: [arch, tree]
      outer: true
    - name: Pepper Store
      seen: Beyond a wetted curtain, split sacks leak red dust onto the floor.
      text: Striking a sack raises a cloud that chokes and blinds whoever is close.
      harm: 1 endure
      shape: chamber
      spot: behind a wetted curtain
      nook: in an empty spice bin
      ploy: Take a sack and swing it at <foe>, and sneezing ends any fight, speech or spell. The swinger is helpless for just as long.
      props: [sacks, curtain]
    - name: Slipper Porch
      seen: Travellers’ boots line the swept flagstones, and some of them are rustling.
      text: Scorpions pour from any boot that is kicked over or thrown.
      harm: 2 endure
      shape: chamber
      spot: on the swept flagstones
      nook: on the shelf above the boots
      ploy: Carry off a rustling boot and upend it, to send <foe> fleeing from the room. Expect a sting or two on the way.
      props: [boots]
      outer: true
    - name: Fourth-Night Room
      seen: Past a lobby, sand trickles from a ceiling hatch onto a half-buried divan.
      text: Any weight on the divan opens the hatch, and buries the sitter.
      harm: 2 dodge
      shape: ell
      spot: in the porter’s lobby
      nook: in the porter’s cupboard
      ploy: Show <foe> in and offer a seat, and the sand will hold your guest waist deep. A good host sits first, so be quick.
      props: [sand, bed]
    - name: Stranger’s Stall
      seen: Under a lamp, hoofprints enter one dark stall. Gnawed bones lie outside it.
      text: A chained ghoul [threat 3] mauls whoever steps among the bones.
      harm: 3 dodge
      shape: gallery
      spot: under the stable lamp
      nook: in the nearest manger
      props: [manger, lamp, bones]
      outer: true
    - name: Bottle Cellar
      seen: Below a felted landing, sealed jars mutter and rock on their racks.
      text: A jar, knocked off or thrown, frees a brief, bone-breaking whirlwind.
      harm: 2 dodge
      shape: round
      spot: on the felted landing
      nook: behind the rocking jars
      ploy: Take one along and break it, and the whirlwind will carry <foe> twice round the walls. Then it comes back for whoever freed it.
      props: [pots, bottles]
    - name: Vulture Wall
      seen: Vultures line a crumbling parapet, beside a cane awning and some picked ribs.
      text: The parapet gives way under anyone who leans or is shoved against it.
      harm: 2 dodge
      shape: yard
      spot: under the cane awning
      nook: among the picked ribs
      ploy: Plant some old meat on <foe>, and the birds will flap over and mob the bearer. Your hands will smell just as tempting.
      props: [bird, bones]
      outer: true
    opportunity:
    - name: Unclaimed Bales
      seen: Dusty bales are stacked to the vault, with one sealed chest wedged beneath.
      text: Dragging it out topples the stack [harm 2 dodge]. It contains <treasure>.
      shape: hall
      spot: between the dusty bales
      nook: under a rotted tarpaulin
      props: [sacks, crates]
      outer: true
    - name: Carpet Loft
      seen: Among stacks of kilims, one lumpy, rolled carpet strains at a chain.
      text: It bucks [harm 2 dodge] unless calmed like a horse. The lump is <treasure>.
      shape: chamber
      spot: between the stacks of kilims
      nook: behind a rolled runner
      props: [rug, chains]
    - name: Saint’s Tomb
      seen: Behind a green railing, a cobra lies on a tomb, among offerings.
      text: It strikes [harm 2 dodge] at hands, but follows a waved cloth off <treasure>.
      shape: octagon
      spot: beside the green railing
      nook: under the tomb’s cloth
      props: [coffin, railing]
      outer: true
    - name: Chess Alcove
      seen: Knee-high stone chessmen face a divan. The black king’s crown is a lid.
      text: Black squares tip into a pit [harm 2 dodge]. The king contains <treasure>.
      shape: apse
      spot: behind the onlookers’ divan
      nook: under the cushions
      props: [statue, benches]
    - name: Pilaf Kitchen
      seen: A cart-wide pot simmers by the rice sacks. Something clanks at the bottom.
      text: Tipping or dredging it risks scalds [harm 1 dodge], and yields <treasure>.
      shape: cross
      spot: by the rice sacks
      nook: behind the bread oven
      props: [cauldron, fire, sacks]
      outer: true
    - name: Ice Dome
      seen: A ramp ends above a pit of snow. A strap pokes out below.
      text: The crust hides a deep hollow [harm 2 dodge]. The strap leads to <treasure>.
      shape: round
      spot: on the broad entrance ramp
      nook: on a shelf above the snow
      props: [ice, hay]
    - name: Stork Turret
      seen: A ladder with missing rungs climbs to a stork’s nest, which glitters.
      text: The stork stabs climbers off [harm 2 dodge], unless fed. She has <treasure>.
      shape: turret
      spot: at the turret’s foot
      nook: in last year’s nest
      props: [nest, tower, ladder]
      outer: true
    - name: Princess’s Litter
      seen: A curtained litter rests on its poles. A dry hand dangles out.
      text: The dead princess [threat 2] claws anyone who looks in. Groping blind finds <treasure>.
      shape: chamber
      spot: beside the carrying poles
      nook: under the tasselled canopy
      props: [curtain, bed]
    normal:
    - An arcade of niches, each with its sleeping mat.
    - A ramp built for loaded camels, shallow and wide.
    - Flat roofs, joined by a palm trunk.
    - A vaulted lane, lit by star-shaped holes.
    - Blue tiles, with a rill running down the middle.
    - Dyed cloth hangs drying across a narrow yard.
    - Mud-brick stairs, patched with the bones of pack animals.
    - A passage that smells of cardamom, then of goat.
    - A colonnade, rubbed glossy at saddle height.
    - Reed awnings stripe a lane with shadow.
    - A tunnel between bales, stencilled in six alphabets.
    - Drifted sand, stitched with beetle tracks.
    blocked:
    - text: A camel has sat down in the archway. Show it the apricots (<at>), or climb over and be bitten [harm 1 dodge].
      key: Dried apricots are threaded on a string, like prayer beads.
    - text: A dune has moved into the corridor. Lay the reed mats (<at>), or flounder and drink half your water.
      key: Long reed mats are rolled up and marked FOR SOFT GOING.
    - text: Lettered rings lock the merchants’ door. Spell the word (<at>), or force it and spring a needle [harm 1 dodge].
      key: A forgetful merchant has embroidered his password on a slipper.
    - text: A cobra has settled on the step. Play the gourd pipe (<at>), or jump it [harm 2 dodge].
      key: A snake charmer’s pipe has been left in pledge for a bill.
    - text: The sun has made a brass-paved court too hot to cross. Take the canopy (<at>), or blister your feet [harm 1 endure].
      key: Four poles and a fringed canopy are stacked like a dead spider.
    - text: Two caravans’ loads are jammed in the way. Lever them apart with the pole (<at>), or unpack for two turns.
      key: An iron-shod tent pole has been left standing in a dye pot.
    hidden:
    - text: An underground water channel, with a ledge for those who clean it.
      clue: A blind white fish flaps beside a crack in the paving.
    - text: A doorway behind a hanging carpet, whose pattern is a plan of it.
      clue: One wall carpet has a worn path woven into it.
    - text: A screened gallery, built so that a queen could pass unseen.
      clue: Rose scent drifts from a lattice with no room behind it.
    - text: The older inn, buried beneath this one, reached by steps under a mat.
      clue: The tip of a handrail pokes out from under a mat.
    - text: A toll-dodgers’ hole, plugged with a bale of the same brown as the wall.
      clue: Part of the mud wall has a shipping label.
    - text: Palm-wood pegs up the back of a pillar, and a gap above.
      clue: A monkey vanishes behind a pillar, and reappears far overhead.
    - text: A fodder chute, slick with a century of chaff.
      clue: Wisps of straw stick out of a painted panel.
    - text: A pigeon loft, running the whole length of the wall’s thickness.
      clue: Cooing comes from solid brick.
    entrances:
    - After dark, a wicket called the Needle admits anyone who leaves all baggage outside.
    - Call out that you are thirsty, and a rope ladder lets itself down.
    - By the clock’s second step, blown sand has made a ramp to the roof.
    extras:
    - A waterskin is stowed <nook>. It is always full for other people, and dry for whoever owns it.
    - A crate of ice skates stands <spot>, carried across the desert on bad advice.
    - A string of camel bells lies <nook>, long enough to rig as an alarm across any path.
    - A guide’s case of sands [worth 1] lies <spot>, each pinch labelled with its distance from water.
    - Hidden <nook> is a folded patch of shade, big enough for three. It wears thin if used at night.
    wandering:
    - A dust devil goes from door to door, flaying whatever it meets [harm 1 endure].
    - A bull camel [threat 3], foaming and trailing its tether, wants someone to kneel on.
    - Three hyenas [threat 2] have slipped in, and are cutting out the smallest of you.
    - <name>, a caravan robber [threat 2], offers to carry your bags, then insists.
    - A horned viper sidles out of the drifted sand, underfoot [harm 2 dodge].
    - A traveller dead of thirst [threat 2] stumbles up, clawing for your waterskins.
    - A leopard [threat 3], meant for some sultan, drags its broken cage door along.
    - A palm-trunk beam, hollowed by ants, sags and gives way [harm 2 dodge].
    - Two slavers [threat 2] are short of their count, and have spare chains.
    - An ambassador’s lost giraffe looks in, chewing a sandal.
    loot:
    - a brass astrolabe, engraved with every well on six roads [worth 3]
    - a bolt of silk that passes through a finger ring [worth 3]
    - a rope of pearls, sewn into a camel’s girth [worth 4]
    - a silver cup that sweetens brackish water [worth 3]
    - a camel bell that only its owner can hear [worth 2]
    - a veil that keeps out all dust and smoke [worth 2]
    - a brick of saffron, stamped by three customs houses [worth 2]
    - a turquoise-studded bridle, made for a white mule [worth 2]
    - a horn of frankincense tears, stoppered with gold [worth 2]
    - a phrase book in nine languages, mostly complaints [worth 1]
    gates:
    - text: Dry sand pours through a broken vault, and sucks down whoever wades in [harm 2 endure].
      ways: Crawl over on a carpet, stuff the hole with a bale, or be hauled through on a rope.
    - text: A caravan’s guard mastiffs [threat 3] are chained to both walls, and meet in the middle.
      ways: Throw meat to one side, wind their chains round a post, or advance behind a door.
    - text: Jars of naphtha have smashed across the way, and are burning [harm 2 dodge].
      ways: Shovel sand over a strip, dash through in wet felt, or climb along the awning poles.
    - text: The paving has dropped into an underground water channel, fifteen feet across [harm 2 dodge].
      ways: Bridge it with tent poles, climb down and up, or take a running leap without packs.
    upheavals:
    - verb: let in the sandstorm
      control: A windlass <spot> opens every storm shutter in the inn.
      text: Until the next step, sand screams along the paths, flaying bare faces [harm 1 endure]. The veiled pass unrecognised.
    - verb: stampede the camels
      control: A departure gong <spot> sends every camel bolting for the gate.
      text: Until the next step, camels trample along every path [harm 2 dodge]. Doorways are safe, and a rider cannot be caught.
    - verb: fire the awnings
      control: A rope <spot> tips the beacon’s oil over the awnings.
      text: Until the next step, burning cloth drops on every path [harm 2 dodge]. Anyone under a shield passes, screened by smoke.
