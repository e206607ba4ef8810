frames:
  lighthouse:
    scale: place
    setting: masonry
    biomes: [drowned-archive, moth-galleries]
    names:
    - The Dry Lighthouse
    - Last Ebb Light
    - The Tower Without a Sea
    openings:
    - This lighthouse looks out on a plain of dust. The sea went out one Tuesday and has not come back.
    - Since the sea left, this lighthouse has warned nobody off anything. Carters tie their mules to its mooring rings.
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
      text: Boats lie on their sides in the dust. Climb into one and it rights itself, afloat on remembered water.
      spot: beside the landing stage
      nook: under an upturned dinghy
      ploy: Lure <foe> aboard and cast off, and the boat drifts away for two turns. Whoever unties it goes along for the ride.
      props: [boat, ropes, sand]
      outer: true
    - name: Keeper’s Kitchen
      text: The table is laid for two. The kettle is enchanted for rescues, and boils whenever anyone nearby is miserable.
      spot: beside the scrubbed table
      nook: in the cold bread oven
      ploy: Think sad thoughts, and the whistle will draw <foe> here for one truthful cup. Whoever pours must tell their own troubles first.
      props: [table, fire, pots]
      outer: true
    - name: Lamp Room
      text: The great lamp burns inside its lens. Name something lost, and the beam swings round to point the way.
      spot: beside the curved windows
      nook: in the wick cupboard
      ploy: Aim the beam down the stairs, and <foe> will follow wherever it points, thinking of home. So will the most homesick of you.
      props: [lamp, window]
    - name: Signal Room
      text: Flags fill the pigeonholes, beside a code book. Everyone in the building itches to obey whatever is hoisted.
      spot: below the halyards
      nook: in the flag locker
      ploy: Run up COME AT ONCE, and <foe> will leave everything and report here. So will every other creature in the tower.
      props: [banner, book, ropes]
    - name: Fog Engine
      text: A treadmill drives a huge bellows. Years of sea fog are stored in the tank, for testing the horn.
      spot: beside the treadmill
      nook: behind the fog tank
      ploy: Open the valve, and <foe> must hunt you by ear. In that fog, each of you takes a different wrong turning.
      props: [machine, wheel, pipes]
      outer: true
    - name: Watch Room
      text: A telescope points at the horizon. The logbook below it writes down, unaided, whatever the telescope is shown.
      spot: beside the log desk
      nook: in the chart chest
      ploy: Turn the telescope inwards, and the log records the position and intentions of <foe>. It then reads out yours, to the whole tower.
      props: [telescope, book, desk]
    - name: Figurehead Yard
      text: Figureheads from a century of wrecks lean along the wall. They talk, and beg for news of the sea.
      spot: among the wooden admirals
      nook: under a mermaid’s tail
      ploy: They would bellow like a boarding party to rout <foe>, if you swear to carry one of them to the coast.
      props: [statue]
      outer: true
    - name: Shell Parlour
      text: Shelves of conches are labelled by date. Each holds that day’s sea, and spills a little when tilted.
      spot: on the rag rug
      nook: in the window seat
      ploy: Carry off the conch labelled Great Gale, and smash it. The wave sweeps <foe> two rooms away, along with your packs.
      props: [shelves, rug, window]
    danger:
    - name: Net Loft
      text: Weighted nets twitch overhead, full of bat bones. They drop on anything damp, sweat included, and tighten.
      spot: by the roofed mending bench
      nook: beneath the lowest net
      ploy: Splashed with your drinking water, <foe> will chase you here and be seized by the nets. Break a sweat, and they take you.
      props: [nets, benches, bones]
      outer: true
    - name: Cistern
      text: A piece of the sea is trapped here, pacing. It drags under anyone who crosses the line of weed.
      spot: on the dry upper landing
      nook: on a slab past the weed
      ploy: Promise the sea a way home, and it will ride in your boots and knock <foe> flat. It drowns promise-breakers in their beds.
      props: [pool, stairs]
    - name: Oil Store
      text: Split casks have glazed the sloping floor. One step sends you sliding, and any flame sets the room alight.
      spot: in the sanded loading bay
      nook: among the casks at the bottom
      ploy: Taunt <foe> across the threshold, and the climb back takes two turns. First you must put out every light you have.
      props: [barrels, sand]
      outer: true
    - name: Weight Shaft
      text: The floor has one deep dent. Cross it while the chain is ticking, and a ton of lead falls.
      spot: in the winder’s alcove
      nook: at the centre of the dent
      ploy: Count the ticks and call <foe> here, and the falling weight will stun your visitor. Learning the rhythm costs a turn and a toe.
      props: [chains, gears]
    - name: Storm Gallery
      text: An old gale circles this balcony, carrying slates. Let go of the rail and it takes you round too.
      spot: in the lee of the buttress
      nook: in a box beyond the rail
      ploy: Call <foe> out here and offer a gift that takes both hands. The gale keeps your guest two turns, and the gift for good.
      props: [railing, rubble]
    - name: Lifeboat Slip
      text: The lifeboat trembles above its greased ramp. Any cry of alarm launches it through whoever is standing below.
      spot: beside the crew’s benches
      nook: at the foot of the ramp
      ploy: Shout “Man overboard!” as <foe> comes by. The boat performs a forcible rescue, with tight blankets, and runs over the shouter’s foot.
      props: [boat, rails, benches]
      outer: true
    - name: Barnacle Cellar
      text: Bucket-sized barnacles line the walls, clicking with thirst. Come within a yard and their tongues strip skin.
      spot: on the bare middle flagstones
      nook: between the two largest shells
      ploy: Their cement, spread on a doorstep, would hold <foe> fast by the feet. Scraping up enough will cost you blood.
      props: [rocks, spikes]
      outer: true
    - name: Lightning Room
      text: The tower’s lightning rod ends in humming jars. Hair rises, then sparks leap to anyone wearing metal.
      spot: on the thick cork matting
      nook: behind the brightest jar
      ploy: One jar, thrown, would knock <foe> flat. Its bearer must go without armour, blade or belt buckle.
      props: [bottles, rug]
    opportunity:
    - name: Salvage Store
      text: Wreck goods fill the crates. Sign the register, swearing to find a drowned owner’s heirs, and take <treasure>.
      spot: between the tagged crates
      nook: in a dead purser’s trunk
      props: [crates, book, chest]
      outer: true
    - name: Bottle Room
      text: A ship in a huge bottle has working cannon. For rum, its tiny captain trades his cargo, <treasure>.
      spot: beside the modelling table
      nook: behind a crate of empties
      props: [bottles, boat, table]
    - name: Bunk Room
      text: Whoever touches these curved bunks is violently seasick. Keep searching regardless, and the last mattress gives up <treasure>.
      spot: beside the iron stove
      nook: under the bottom bunk
      props: [bed, fire]
    - name: Tide Pool
      text: An octopus sulks in a dwindling puddle. Pour in all the water you carry, and it hands over <treasure>.
      spot: on the flat rocks
      nook: in a sun-bleached lobster pot
      props: [pool, rocks]
      outer: true
    - name: Gull Roost
      text: Starving gulls guard their nests, but would chase even a drawing of a fish. The topmost nest holds <treasure>.
      spot: under the whitened eaves
      nook: in an egg collector’s basket
      props: [bird, nest]
    - name: Mariners’ Chapel
      text: A parcel on the altar awaits the next shipwreck survivor. Capsize in anything, even a tub, and claim <treasure>.
      spot: among the driftwood pews
      nook: under the altar cloth
      props: [altar, benches]
      outer: true
    - name: Diving Shed
      text: A diving suit stands with clenched arms. Tug its line three times, as a poster advises, to release <treasure>.
      spot: beside the air pump
      nook: in the hose locker
      props: [clothes, machine, sign]
      outer: true
    - name: Foundation Vault
      text: The whole tower rests on one odd wedge. Hammer in something equally strong, and you can draw out <treasure>.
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
    - text: The stairs have been burned for fuel. Rig the bosun’s chair (<at>), or climb the stumps and risk a fall.
      key: A bosun’s chair has been hung up as a child’s swing.
    - text: Blown sand chokes the passage. Clear it with the shovel (<at>), or burrow through and lose something small.
      key: A shovel stands in a heap of very old ash.
    - text: A huge crab has moved into the archway. Offer it a better home (<at>), or pass within pinching distance.
      key: A roomy copper washtub would suit a crab of ambition.
    - text: A hatch is lashed with a monstrous tarred knot. Use the marlinspike (<at>), or ruin your best knife.
      key: A marlinspike pins up a tide table, every entry marked LOW.
    - text: Dried jellyfish curtain the way, and can still sting. Sprinkle them with vinegar (<at>), or go numb in one arm.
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
    - A seal hauls itself from room to room, checking each for the sea.
    - Hermit crabs file past in stolen egg cups.
    - A beachcomber drags a sledge of forks, and asks if you dropped one.
    - Saint Elmo’s fire hops past, looking for something tall.
    - A ghostly keeper wipes your fingerprints off everything, sighing.
    - A shoal of herring swims by at head height, refusing to face facts.
