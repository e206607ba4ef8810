frames:
  lighthouse:
    about: A lighthouse tower that the sea has left.
    scale: place
    setting: masonry
    biomes: [drowned-archive, moth-galleries]
    names:
    - The Dry Lighthouse
    - Last Ebb Light
    - The Tower Without a Sea
    openings:
    - This lighthouse looks out on a plain of dust. The sea went out one Tuesday and has not come back.
    - Since the sea left, no ship has troubled this lighthouse. Carters tie their mules to its mooring rings.
    - The coast is now six days’ walk from the lighthouse. On stormy nights its walls still run with spray.
    doors:
    - A barnacled door stands <spot>, and opens into a lighthouse that has lost its sea.
    - An anchor chain is made fast <spot>. Follow it to a stranded lighthouse.
    words:
      worker: a lamp-trimmer
      horn: a copper hand foghorn
      food: a crock of pickled herring
      garb: a harbourmaster’s braided coat
      tool: an ash boathook
      light: a red storm lantern
      animal: a one-legged gull
    feature:
    - name: Dry Jetty
      seen: Boats lie on their sides in the dust, still carefully tied to the jetty.
      text: An upturned dinghy hides three, who can walk about under it. The mooring ropes lift to trip a pursuer.
      shape: yard
      spot: beside the landing stage
      nook: under an upturned dinghy
      props: [boat, ropes, sand]
      outer: true
    - name: Keeper’s Kitchen
      seen: The table is laid for two. A huge kettle, kept for rescues, simmers on the fire.
      text: The kettle holds four gallons, and swings out on a crane [harm 2 dodge]. The table just fits the doorway.
      shape: chamber
      spot: beside the scrubbed table
      nook: in the cold bread oven
      props: [table, fire, pots]
      outer: true
    - name: Lamp Room
      seen: The great lamp burns inside a lens taller than you, ringed by windows.
      text: One hand can swing the lens, and dazzle anyone in the room for a round. An iron shutter puts all in darkness.
      shape: round
      spot: beside the curved windows
      nook: in the wick cupboard
      ploy: Swing the beam on <foe>, who is blind for a turn. Whoever turns the hot lens is blistered [harm 1 endure].
      props: [lamp, window]
    - name: Signal Room
      seen: Flags fill the pigeonholes, beside a code book. Weighted halyards run up through the roof.
      text: Cut a halyard and hold on, and it whisks you to the rafters. The big flags will net a person.
      shape: octagon
      spot: below the halyards
      nook: in the flag locker
      props: [banner, book, ropes]
    - name: Fog Engine
      seen: A treadmill drives huge bellows, piped to a brass horn. A tank is labelled FOG, FOR TESTING.
      text: Opening the tank fills this room with fog for a turn. Anyone shoved into the treadmill must run or tumble.
      shape: hall
      spot: beside the treadmill
      nook: behind the fog tank
      ploy: Open the valve, and <foe> must hunt you by ear. In that fog, each of you takes a different wrong turning.
      props: [machine, wheel, pipes]
      outer: true
    - name: Watch Room
      seen: A long brass telescope points at the horizon, above a logbook on a desk.
      text: The telescope swivels like a boom, and knocks down whoever is in its way. Its lens lights fires.
      shape: turret
      spot: beside the log desk
      nook: in the chart chest
      props: [telescope, book, desk]
    - name: Figurehead Yard
      seen: Figureheads from a century of wrecks lean along the wall, all gazing the same way.
      text: Anyone who stands among them, chin out, passes for wood. The biggest admiral topples at a push [harm 2 dodge].
      shape: yard
      spot: among the wooden admirals
      nook: under a mermaid’s tail
      props: [statue]
      outer: true
    - name: Shell Parlour
      seen: Shelves of conches surround a window seat. A rag rug lies on the waxed floor.
      text: The rug can be whipped from under anyone. Spiny shells, scattered, stop a charge [harm 1 dodge].
      shape: apse
      spot: on the rag rug
      nook: in the window seat
      props: [shelves, rug, window]
    danger:
    - name: Net Loft
      seen: Weighted nets hang overhead, full of bat bones. Their cords trail across the floor.
      text: Catching a cord drops a net and its leads on everyone near. The roofed bench runs safely along one wall.
      harm: 1 dodge
      shape: gallery
      spot: by the roofed mending bench
      nook: beneath the lowest net
      ploy: Lead <foe> through the cords, and a net holds your pursuer for a turn. The leader risks another [harm 1 dodge].
      props: [nets, benches, bones]
      outer: true
    - name: Cistern
      seen: A trapped piece of the sea paces below a stair, leaving a line of weed.
      text: It drags under anyone who steps or is pushed below the weed. The upper landing goes right round.
      harm: 2 endure
      shape: lake
      spot: on the dry upper landing
      nook: on a slab past the weed
      ploy: Promise the sea a way home, and it will ride in your boots and knock <foe> flat. It drowns promise-breakers in their beds.
      props: [pool, stairs]
    - name: Oil Store
      seen: Split casks have glazed the sloping floor. A strip of sand runs along the top.
      text: Whoever leaves the sand slides down among the casks, and any flame that goes with them sets the oil alight.
      harm: 2 dodge
      shape: stair
      spot: in the sanded loading bay
      nook: among the casks at the bottom
      ploy: Taunt <foe> across the threshold, and the climb back takes two turns. First you must put out every light you have.
      props: [barrels, sand]
      outer: true
    - name: Weight Shaft
      seen: A ton of lead hangs over a deep dent. A taut chain runs past at ankle height.
      text: Kicking the chain trips the gears, and drops the weight on the middle of the floor. Keep to the wall.
      harm: 3 dodge
      shape: turret
      spot: in the winder’s alcove
      nook: at the centre of the dent
      ploy: Call <foe> on to the dent and kick the chain, and your visitor is stunned for a turn. Somebody must stand there as bait.
      props: [chains, gears]
    - name: Storm Gallery
      seen: An old gale circles this balcony, carrying slates. The handrail is worn bright.
      text: It takes anyone who lets go of the rail, outside the buttress’s shelter, twice round the tower and then drops them.
      harm: 3 dodge
      shape: round
      spot: in the lee of the buttress
      nook: in a box beyond the rail
      ploy: Call <foe> out here and offer a gift that takes both hands. The gale keeps your guest two turns, and the gift for good.
      props: [railing, rubble]
    - name: Lifeboat Slip
      seen: A lifeboat trembles at the top of greased rails, held by one wooden pin.
      text: A knock to the pin or hull launches it through everyone on the ramp. Steps go up beside the benches.
      harm: 2 dodge
      shape: stair
      spot: beside the crew’s benches
      nook: at the foot of the ramp
      ploy: Knock out the pin as <foe> comes by, and the boat carries your visitor far out on the dust. It cannot be hauled back.
      props: [boat, rails, benches]
      outer: true
    - name: Barnacle Cellar
      seen: Bucket-sized barnacles line the walls, clicking with thirst. The middle flagstones are bare.
      text: Their tongues strip the skin from anyone within a yard of a wall. A splash of water distracts them.
      harm: 2 dodge
      shape: cavern
      spot: on the bare middle flagstones
      nook: between the two largest shells
      ploy: Their cement, spread on a doorstep, would hold <foe> fast by the feet. Scraping up enough will cost you blood.
      props: [rocks, spikes]
      outer: true
    - name: Lightning Room
      seen: The lightning rod ends in rows of humming jars. Your hair lifts. Cork matting crosses the floor.
      text: Sparks leap to anyone who steps or is pushed off the cork while carrying metal.
      harm: 2 endure
      shape: octagon
      spot: on the thick cork matting
      nook: behind the brightest jar
      ploy: One jar, thrown, would knock <foe> flat. Its bearer must go without armour, blade or belt buckle.
      props: [bottles, rug]
    opportunity:
    - name: Salvage Store
      seen: Tagged crates surround a register. A captain’s chest sits on top, with a swivel gun lashed to it.
      text: Raising the lid fires the gun [harm 3 dodge], unless its powder is wetted. The chest holds <treasure>.
      shape: hall
      spot: between the tagged crates
      nook: in a dead purser’s trunk
      props: [crates, book, chest]
      outer: true
    - name: Bottle Room
      seen: A warship in a huge bottle fills the table. Tiny sailors stand guard round a bundle.
      text: They fire a broadside at any hand [harm 1 dodge], but will trade for rum. Their cargo is <treasure>.
      shape: chamber
      spot: beside the modelling table
      nook: behind a crate of empties
      props: [bottles, boat, table]
    - name: Bunk Room
      seen: Curved bunks rise five high beside an iron stove. The top mattress has a corner sticking out.
      text: The bunks still pitch in remembered storms, and throw unroped climbers [harm 2 dodge]. Under that mattress is <treasure>.
      shape: turret
      spot: beside the iron stove
      nook: under the bottom bunk
      props: [bed, fire]
    - name: Tide Pool
      seen: An octopus sulks in a dwindling puddle among rocks, with two arms round a jar.
      text: It fights [threat 3] for the jar, or swaps it for all the water you carry. Inside is <treasure>.
      shape: cavern
      spot: on the flat rocks
      nook: in a sun-bleached lobster pot
      props: [pool, rocks]
      outer: true
    - name: Gull Roost
      seen: Nests crowd the rafters, full of thin, staring gulls. The topmost nest glitters.
      text: The gulls mob climbers off the beams [harm 2 dodge], but would chase even a drawing of a fish. They have <treasure>.
      shape: tee
      spot: under the whitened eaves
      nook: in an egg collector’s basket
      props: [bird, nest]
    - name: Mariners’ Chapel
      seen: Driftwood pews face an altar, under a hanging anchor. A parcel is labelled FOR THE NEXT SURVIVOR.
      text: The anchor falls on any dry person who lifts it [harm 3 dodge]. Somebody soaked through may have <treasure>.
      shape: apse
      spot: among the driftwood pews
      nook: under the altar cloth
      props: [altar, benches]
      outer: true
    - name: Diving Shed
      seen: A diving suit stands by its pump, clutching a box. A poster says THREE TUGS, LET GO.
      text: It wrestles [threat 3 armour 1] anyone who pulls at the box. Tug its line three times, and it drops <treasure>.
      shape: ell
      spot: beside the air pump
      nook: in the hose locker
      props: [clothes, machine, sign]
      outer: true
    - name: Foundation Vault
      seen: Granite columns carry the tower. One has been packed level with a little bronze casket.
      text: Pulling it out drops a roof slab [harm 3 dodge], unless something as strong is hammered in. It contains <treasure>.
      shape: cross
      spot: between the granite columns
      nook: in an old mortar tub
      props: [columns, tub]
    normal:
    - Spiral steps, numbered, with encouraging remarks at every tenth.
    - A whitewashed passage with a rope for a handrail.
    - A brass ladder, polished thin.
    - A covered way, crunching with dry mussel shells.
    - Two storm doors, with oilskins hanging stiffly between them.
    - An outside stair, overlooking miles of stranded anchors.
    - A ship’s gangplank, mortared in at both ends.
    - A curving corridor, its tide marks dated in pencil.
    blocked:
    - text: The sea door has rusted shut. Ease it with goose grease (<at>), or hammer it and wake the tower.
      key: A long-distance swimmer’s tub of goose grease is barely started.
    - text: The stairs have been burned for fuel. Rig the bosun’s chair (<at>), or climb the stumps and risk falling [harm 2 dodge].
      key: A bosun’s chair has been hung up as a child’s swing.
    - text: Blown sand chokes the passage. Clear it with the shovel (<at>), or burrow through and lose something small.
      key: A shovel stands in a heap of very old ash.
    - text: A huge crab has moved into the archway. Offer it a better home (<at>), or be pinched [harm 1 dodge].
      key: A roomy copper washtub would suit a crab of ambition.
    - text: A hatch is lashed with a monstrous tarred knot. Use the marlinspike (<at>), or ruin your best knife.
      key: A marlinspike pins up a tide table, every entry marked LOW.
    - text: Dried jellyfish curtain the way, and can still sting. Sprinkle them with vinegar (<at>), or push through [harm 1 endure].
      key: A vinegar bottle is labelled FOR CHIPS AND STINGS.
    hidden:
    - text: An oil hoist behind some fish boxes, big enough for one person crouching.
      clue: Lamp oil seeps from under a stack of fish boxes.
    - text: A brandy runners’ stair, inside the thickness of the tower wall.
      clue: A porthole in the tower wall has a handrail behind it.
    - text: A storm drain, dry for years, under a mat of dead kelp.
      clue: A heap of dead kelp lifts slightly in the draught.
    - text: Iron rungs, whitewashed to match, lead round the outside of the tower.
      clue: Rust bleeds through the tower’s whitewash in evenly spaced streaks.
    - text: A gap behind a painted chart, dug by two keepers who were not speaking.
      clue: A chart painted on the stonework shows an island labelled PUSH.
    - text: A hatch that unlocks when the barometer is turned to STORMY.
      clue: A barometer is bolted up here, its needle worn by thumbs.
    entrances:
    - The old sea cave opens for an hour whenever the tide would have been low.
    - Hail the tower by any ship’s name, and a rescue basket swings down on its crane.
    - When the clock reaches its second step, the dried-out footings crack open.
    extras:
    - A mermaid’s hip bath stands <spot>. She overslept the ebb, and trades the locations of wrecks for fresh bucketfuls.
    - The relief keeper camps <spot>. Regulations say he must arrive by boat, and he will pay well to be carried in one.
    - A cork jacket is stowed <nook>. Its wearer floats at the old sea level, which hereabouts is twelve feet up.
    - Bottled messages are piled <spot>, all bone dry. The newest was written tomorrow, and warns you about the next room.
    - A cord with three knots has been put <nook>. Untying them releases a breeze, a gale, and the witch who tied them.
    wandering:
    - A bull seal [threat 3] hauls itself from room to room, and blames you for the missing sea.
    - Hermit crabs [threat 1] in stolen egg cups swarm up, having outgrown them and noticed your helmets.
    - <name>, a beachcomber, claims as salvage anything that you put down, and runs.
    - Saint Elmo’s fire hops along, and settles on the tallest of you [harm 1 endure].
    - A ghostly keeper [threat 2] sets about anyone who has left fingerprints on his brass.
    - A swordfish [threat 2] swims at you at head height, refusing to face facts.
    - Three wreckers [threat 2], long out of work, beckon you towards a drop with a friendly lantern.
    - A wave left over from the last storm comes round the corner [harm 2 dodge].
    - A cask of lamp oil bounds towards you, spraying, with its bung out [harm 1 dodge].
    - A press gang of two [threat 2] means to have a crew ready, in case the water comes back.
    loot:
    - a compass that points to the nearest drinkable water [worth 3]
    - a gold medal for lifesaving, with the rescued man’s tooth marks [worth 2]
    - a lump of ambergris, labelled DO NOT SPREAD ON TOAST [worth 3]
    - a lamp wick that no wind can blow out [worth 2]
    - a conch holding one real wave, enough to knock down a door [worth 2]
    - a rope of black pearls, picked up on foot [worth 4]
    - a whale’s tooth, carved with a keeper’s forty years of complaints [worth 1]
    - a pocket barometer, which falls before anybody loses their temper [worth 2]
    - a silver sextant, wrapped in a baby’s jersey [worth 3]
    - a bottle of brandy that has been round the world by itself [worth 2]
    gates:
    - text: Twenty steps have fallen from the outside stair, leaving iron stumps over a long drop [harm 3 dodge].
      ways: Lash oars across the stumps, swing over from the gutter, or send one climber ahead with a line.
    - text: A conger [threat 3] lives in the flooded passage, the last wet place that it knows.
      ways: Bail until it bargains, bait it into a barrel, or wade through with stovepipes on your legs.
    - text: A storm door has a gale shut behind it, and bursts open on whoever unbars it [harm 2 dodge].
      ways: Lift the bar with a long line, bore holes to let the wind out, or ease it against wedges.
    - text: A stray mirror throws the great lamp’s beam across the way, hot enough to char [harm 2 dodge].
      ways: Smoke the mirror black, turn the beam with something polished, or dash through under wet sailcloth.
    upheavals:
    - verb: let out the stored fog
      control: A stopcock <spot> lets old sea fog into the whole tower.
      text: Until the next step, nobody sees beyond arm’s length. Anyone hurrying falls downstairs [harm 1 dodge]; anyone quiet can pass an enemy unnoticed.
    - verb: open the storm shutters
      control: A crank <spot> opens every storm shutter at once.
      text: Until the next step, a gale blows along every path, spoiling shots and hurling slates [harm 1 dodge]. A spread coat outruns any pursuer.
    - verb: fire the distress rockets
      control: A lanyard <spot> sets off the tower’s whole stock of distress rockets.
      text: Until the next step, rockets ricochet along the paths [harm 2 dodge]. Crawlers are safe, and no alarm or scream can be heard.
