frames:
  mountain-pass:
    about: A high road through the mountains.
    scale: region
    setting: mountain
    biomes: []
    names:
    - The Cold Shoulder
    - Mulebreaker Pass
    - The Road Between Two Summers
    openings:
    - This pass is the only gap in three hundred miles of mountains. It is open ten weeks a year.
    - Salt goes north over this pass, and tea goes south. The thaw gives back whoever tried it too late.
    - The road climbs for two days to reach this pass. Near the top, even enemies have been known to huddle.
    words:
      worker: a salt porter
      horn: a ten-foot telescoping alphorn
      food: a brick of butter tea
      garb: a customs officer’s snow-leopard hat
      tool: an iron-shod ice staff
      light: a yak-butter lamp
      animal: a plump marmot
    feature:
    - name: Hospice
      seen: A stone hut smokes inside a walled yard. Huge paw prints lead out in all directions.
      text: The yard has one stout gate. The hospice dogs run out to sit on anyone who falls over in the snow.
      spot: in the walled yard
      nook: under the woodpile
      ploy: Trip <foe> in the snow here, and the dogs lie on the patient for a turn. They rescue whoever did the tripping too.
      props: [hut, fire, tracks]
      outer: true
    - name: Customs Post
      seen: A striped pole bars the road beside a desk, marking a border that neither country can find.
      text: The pole is counterweighted. Released, it swings up hard enough to unseat a rider [harm 1 dodge].
      spot: beside the barrier
      nook: in the seizures locker
      props: [railing, desk]
      outer: true
    - name: Summit Cairn
      seen: Prayer flags stream from a heap of stones as tall as a house.
      text: From the top you can see anyone coming, an hour off. The flag lines make two hundred feet of rope.
      spot: beneath the streaming flags
      nook: among the offerings
      props: [banner, rocks]
    - name: Hot Springs
      seen: Monkeys soak in steaming pools among the rocks, with snow on their heads.
      text: The steam hides anyone in the water. The monkeys copy what they see, and will all throw things if you do.
      spot: on the warm flat rocks
      nook: behind the changing wall
      ploy: Mime robbing a friend dressed as <foe>, and the troop will go and do it. They keep half, and practise on you.
      props: [pool, rocks]
      outer: true
    - name: Spectre Ridge
      seen: Your shadows stand on the clouds beyond this rocky saddle, a mile tall and haloed.
      text: Any gesture made here is seen all over the pass. The far side is a snow slide, quicker than any pursuit.
      spot: on the broad saddle
      nook: under a slab of slate
      ploy: Shake a fist, and <foe> will cower, thinking that the mountain has taken sides. The real gods answer with hail, on you.
      props: [rocks]
    - name: Parting Spring
      seen: One stream divides on a stone, in a narrow cleft, and leaves for two different seas.
      text: One person can hold the cleft. Turning the stone sends all the water over either approach, where it soon freezes.
      spot: on the cropped turf
      nook: under the drinking ledge
      props: [stream, rocks]
    - name: Yak Pasture
      seen: Belled yaks graze round black tents, and raise their heads together as you come.
      text: A slap stampedes them downhill, over anyone there [harm 2 dodge]. A person stooping among them cannot be seen.
      spot: between the tents
      nook: behind the dung stack
      props: [beast, tent]
      outer: true
    - name: Cable Crossing
      seen: A cheese crate hangs from a wire across the gorge, beside a winch.
      text: The crate carries two. The only brake is on this side, and can strand them halfway.
      spot: on the winch platform
      nook: behind the stacked cheeses
      ploy: Lure <foe> into the crate and brake halfway, then name your terms. They must be shouted, and the whole pass will hear.
      props: [ropes, wheel, crates]
    danger:
    - name: White Slope
      seen: Snow overhangs a slope of snapped pines. A stone wall runs along one edge.
      text: A shout or a clash of steel brings it down on everyone on the open slope. Behind the wall is safe.
      harm: 3 dodge
      spot: behind the stone avalanche wall
      nook: among the snapped pines
      ploy: Tempt <foe> onto the slope and shout, and only a head will show. The fall shuts this stretch to carts for a week.
      props: [ice, logs]
      outer: true
    - name: Blue Glacier
      seen: Faint sagging stripes cross the snow, on either side of a line of poles.
      text: Each stripe is the lid of a crevasse, and drops whoever steps on it. The poles mark sound ice.
      harm: 3 dodge
      spot: on the gravel moraine
      nook: on a boulder between two crevasses
      ploy: Move the marker poles and lure <foe> across, and a crevasse gains you two turns. Pilgrims will trust those poles within the hour.
      props: [ice, pit]
    - name: Mule’s Ledge
      seen: The path narrows to a shelf on the cliff. Harness lies scattered on the rocks below.
      text: Anyone who runs, fights or wears a wide pack outside the passing place goes over. Unladen walkers are safe.
      harm: 2 dodge
      spot: in the passing place
      nook: on an outcrop below the edge
      ploy: Leave something bulky and precious here, and tell <foe>, who will be stuck clinging to it for two turns. Your bait goes over.
      props: [rocks]
      outer: true
    - name: Thin Place
      seen: Discarded coats line a high, stony track. Your ears sing, and your lips turn blue.
      text: Whoever runs or fights on the track faints in the thin air, and starts to freeze. Walk, and rest in the hollow.
      harm: 1 endure
      spot: in a hollow far downhill
      nook: under the farthest coat
      ploy: Lead <foe> up here, too light-headed to refuse any bargain. Write down your terms first, since you will agree to anything too.
      props: [clothes, rocks]
    - name: Running Scree
      seen: The whole hillside trickles towards a cliff, except for one shelf of solid rock.
      text: A stumble or a thrown rock starts a slide, which takes everyone below it. The shelf leads across.
      harm: 2 dodge
      spot: on a shelf of solid rock
      nook: under a boulder in mid-slope
      ploy: Wait above, ride a shield down, and half the hill buries <foe> waist deep. Stopping costs the shield and an ankle.
      props: [rubble, rocks]
      outer: true
    - name: Vulture Crag
      seen: Smashed bones cover a flat rock beside an overhang. Vultures circle, carrying things.
      text: They drop thigh bones, from a great height, on anyone who stands on the rock. The overhang covers a way round.
      harm: 2 dodge
      spot: under the overhang
      nook: among the smashed bones
      ploy: Scatter some of those bones near <foe>, who will be mobbed by vultures for a turn. Gathering them means braving the rock.
      props: [bird, bones, rocks]
    - name: Flood Ford
      seen: Wet boulders lie in a trickle. Upstream, a dam of slush groans behind one log.
      text: A knock to the log, or a thrown stone, sends the flood over everyone in the ford. Quiet waders cross safely.
      harm: 2 endure
      spot: on the high bank
      nook: on top of a midstream boulder
      ploy: Cross just ahead of <foe> and stone the log, and the flood carries your pursuer a mile. The slowest of you goes too.
      props: [stream, rocks]
      outer: true
    - name: Frozen Column
      seen: An army stands frozen in mid-march on an icy slope, leaning forward, pikes levelled.
      text: Bump one soldier, and the whole file slides down on whoever is in front. The way behind them is clear.
      harm: 2 dodge
      spot: beside a burnt-out campfire
      nook: under a frozen war elephant
      props: [ice, statue]
    opportunity:
    - name: Glacier Snout
      seen: A wedding chest is thawing out of an ice cliff, above a milky stream.
      text: Chopping brings down the overhang [harm 3 dodge], but a small fire left burning frees it. It holds <treasure>.
      spot: on the outwash gravel
      nook: behind a perched boulder
      props: [ice, stream]
      outer: true
    - name: Crystal Cleft
      seen: A frayed rope hangs over the gorge. At its end, a bag swings beside a glittering crack.
      text: The rope parts if climbed [harm 3 dodge] or hauled. Somebody lowered on a better one can fetch <treasure>.
      spot: on the crystal hunters’ ledge
      nook: in an old tool cache
      props: [crystals, ropes]
    - name: Wrecked Caravan
      seen: Bales and chests are strewn down a gully. One mule stands over the only locked box.
      text: She kicks [threat 2] until somebody thinks to take off her load. The box contains <treasure>.
      spot: on the gully floor
      nook: inside a burst tea chest
      props: [crates, sacks]
      outer: true
    - name: Hermit’s Ledge
      seen: Icy sheets hang on the rocks, beside a jar marked FOR WHOEVER DRIES ONE ON THEIR BACK.
      text: The jar is frozen shut until somebody does [harm 2 endure], or warms it some other way. The prize is <treasure>.
      spot: outside the hermit’s cave
      nook: behind the barley jar
      props: [rocks, pots]
    - name: Ibex Wall
      seen: Ibex stroll about a sheer cliff. The eldest has a satchel hooked on one horn.
      text: He butts climbers off [harm 2 dodge], but will come down for salt. In the satchel is <treasure>.
      spot: on the turf below the cliff
      nook: in a hunter’s stone blind
      props: [beast, rocks]
      outer: true
    - name: Mirror Tarn
      seen: A fallen shrine lies under clear water. Something shines on its altar, seemingly within reach.
      text: It is twenty feet down, and the cold cramps divers [harm 2 endure]. A hook and line can raise <treasure>.
      spot: on the shingle
      nook: among the fallen stones
      props: [pool, rubble, altar]
    - name: Prayer Mill
      seen: Ice has stopped a great prayer wheel in its stream. An offering box is jammed in the spokes.
      text: Freed, the wheel makes up for lost time [harm 2 dodge], unless it is chocked. The box holds <treasure>.
      spot: beside the millrace
      nook: in the miller’s dry loft
      props: [wheel, ice, stream]
      outer: true
    - name: Shaggy One’s Cave
      seen: Huge footprints lead past a shelf of travellers’ losses, to a snoring heap of matted hair.
      text: The collector [threat 4] wakes if robbed, but longs for a comb, and would swap it for <treasure>.
      spot: at the cave mouth
      nook: under a bed of juniper
      props: [tracks, shelves, nest]
    normal:
    - Thirty hairpin bends, each with its own small shrine.
    - A line of snow poles, tufted with red wool.
    - A timber gallery, pinned to the cliff.
    - A swaying bridge of plaited grass, renewed every June.
    - Steps cut for an emperor with very short legs.
    - A high meadow, where marmots whistle you along.
    - A trench through old snow, blue at the bottom.
    - A mule track, worn knee deep into the rock.
    blocked:
    - text: Glass ice coats the track. Strap on the spiked sandals (<at>), or cross on your knees and lose some gear.
      key: Spiked sandals hang from a marker pole, left by someone going down.
    - text: The bridge has been cut. Shoot a line over with the crossbow (<at>), or descend the gorge for two turns.
      key: A bridge-mender’s crossbow is wrapped in felt, with its line attached.
    - text: The snowfield’s glare is unbearable. Wear the horsehair veil (<at>), or go blind until evening.
      key: A snowman has been dressed in a good horsehair eye veil.
    - text: A fallen boulder plugs the defile. Split it with the wedges (<at>), or climb round [harm 2 dodge].
      key: Road-menders have left their wedges and sledge under an upturned basket.
    - text: The wind in this notch throws people. Carry the lead-weighted yoke (<at>), or crawl, frostbitten [harm 1 endure].
      key: A yoke with lead weights is carved BORROW ME, BRING ME BACK.
    - text: A ram disputes the ledge with all comers. Distract him with the shaving mirror (<at>), or be butted [harm 2 dodge].
      key: A dented shaving mirror flashes on a string, for signalling.
    hidden:
    - text: A melt tunnel under the ice, dry before sunrise.
      clue: Cold air and a lost hat blow out from under a drift.
    - text: A smugglers’ stair of iron pins, painted rock colour.
      clue: Rust stains climb a rock at regular intervals.
    - text: A walkway behind a frozen waterfall.
      clue: A lantern seems to move inside a wall of icicles.
    - text: An abandoned tunnel, dug from both ends, that nearly meets.
      clue: A wheelbarrow track runs straight into a juniper bush.
    - text: A snow leopard’s traverse, wider than it looks from below.
      clue: Round paw prints stroll out across an apparently sheer face.
    - text: An old pilgrim road, whose markers show only from a kneeling position.
      clue: Two hollows are worn in a slab, facing nothing much.
    entrances:
    - A side valley’s snow bridge bears weight between midnight and dawn.
    - Monks lower a net from their cliff for anyone who shouts a good enough question.
    - At the clock’s second step, an avalanche fills a gorge and makes a ramp.
    extras:
    - A porter rests <spot> under a piano, three years into delivering it. Take one end awhile, and learn every short cut.
    - A warm black stone is hidden <nook>. It holds one summer afternoon, and will keep six people alive for a night.
    - Two border guards share a stove <spot>, their countries being at war. Either will lend a uniform if you keep quiet.
    - A sealed jar has been left <nook>, containing an echo. It shouts “This way!” from wherever it is thrown.
    - A mother waits <spot> each thaw, searching the ice for her son. She lends ropes to anyone who promises to look.
    wandering:
    - Two hundred sheep, each carrying a little bag of salt, crowd you towards the edge [harm 1 dodge].
    - One extra climber [threat 3] walks at the back of your party, quietly untying the rope, until counted.
    - <name>, a snow-blind courier, grabs the nearest arm and will not let go until led to shelter.
    - A snow leopard [threat 3] drops on whoever is last in line.
    - Three bandits [threat 2] demand your boots, having more money than they can burn.
    - A small cloud comes along the path, and has lightning in it [harm 2 dodge].
    - Two customs men [threat 2 armour 1], from different countries, each want a tenth of everything.
    - A porter [threat 2], thawed out after eighty years, is very late and lays about him to get by.
    - Hail the size of eggs sweeps over, and catches anyone without a shield [harm 1 endure].
    - An eagle [threat 2] tries to knock the smallest of you off the path, to collect later.
    loot:
    - a brick of emperor’s tea, stamped with a dynasty since fallen [worth 3]
    - a turquoise mule bell, which rings by itself before a storm [worth 2]
    - a shawl of ibex down, fine enough to pass through a ring [worth 3]
    - a pair of bootlaces whose wearer never slips on ice [worth 2]
    - a passport valid in both countries, the only one ever issued [worth 3]
    - a smuggler’s hollow cheese, packed with saffron [worth 2]
    - a silver flask, in which snow turns to hot broth once a day [worth 3]
    - a sapphire, sewn into a dead pilgrim’s sock [worth 4]
    - a fossil seashell from the very top, with a bishop’s letter denying it [worth 1]
    - a coral rosary, worn small by six hundred crossings [worth 2]
    gates:
    - text: The bridge is down to one icy rope, over a gorge with clouds in it [harm 3 dodge].
      ways: Slide across in a sling, send the lightest with a second line, or fell a pine over the narrows.
    - text: A wild bull yak [threat 4] has lain down on the ledge, facing you.
      ways: Tempt him off with salt, climb above him on ropes, or low like a cow from somewhere else.
    - text: A waterfall has frozen over the road, and sheds icicles as long as lances [harm 2 dodge].
      ways: Shoot them down first, cross under a roof of shields, or tunnel behind the ice with fire.
    - text: A whiteout sits on this stretch, and the marker poles have blown down. Strays freeze [harm 2 endure].
      ways: Follow an animal, leapfrog along a rope, or feel for the old paving with bare feet.
    upheavals:
    - verb: fire the avalanche gun
      control: A loaded gun <spot> is kept for bringing down loose snow.
      text: Until the next step, any shout on a path starts a snowslide there [harm 2 dodge]. It catches whoever is following the shouter.
    - verb: untie the north wind
      control: A yak-hide bag, tethered <spot>, holds the winter’s first blizzard.
      text: Until the next step, snow blinds every path and freezes the unroped [harm 1 endure]. Tracks vanish, and lookouts see nothing.
    - verb: open the meltwater sluice
      control: A sluice chain <spot> lets a high lake out over the road.
      text: Until the next step, every path is sheet ice. Walkers fall [harm 1 dodge], but anyone sitting on a shield outstrips all pursuit.
