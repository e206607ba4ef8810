frames:
  mountain-pass:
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
      text: Monks keep a fire here for the lost. Their huge dogs fetch in anyone described to them.
      spot: in the walled yard
      nook: under the woodpile
      ploy: Report <foe> as lost, and the dogs will drag the patient here and lie on top. Somebody really lost must wait in the snow.
      props: [hut, fire, tracks]
      outer: true
    - name: Customs Post
      text: A striped pole marks a border that neither country can find. The unattended stamps make anything legal, or contraband.
      spot: beside the barrier
      nook: in the seizures locker
      ploy: Stamp a paper declaring <foe> contraband, and border guards will give chase for two turns. Then they tax a tenth of all you carry.
      props: [railing, desk]
      outer: true
    - name: Summit Cairn
      text: Prayer flags stream from a heap of stones. Write on one, and the wind tells both valleys.
      spot: beneath the streaming flags
      nook: among the offerings
      ploy: Write a challenge, and the wind will nag <foe> into coming here to answer it. It also tells everyone your name and errand.
      props: [banner, rocks]
    - name: Hot Springs
      text: Monkeys soak in steaming pools, with snow on their heads. They copy whatever they see bathers do.
      spot: on the warm flat rocks
      nook: behind the changing wall
      ploy: Mime robbing a friend dressed as <foe>, and the troop will go and do it. They keep half, and practise on you.
      props: [pool, rocks]
      outer: true
    - name: Spectre Ridge
      text: The low sun throws your shadow on the clouds, a mile tall and haloed. It is visible everywhere.
      spot: on the broad saddle
      nook: under a slab of slate
      ploy: Shake a fist, and <foe> will cower, thinking that the mountain has taken sides. The real gods answer with hail, on you.
      props: [rocks]
    - name: Parting Spring
      text: One trickle divides on a stone, bound for two different seas. Quarrels sworn off here stay ended.
      spot: on the cropped turf
      nook: under the drinking ledge
      ploy: Drink from one branch, and carry <foe> water from the other. You two then cannot meet until tomorrow, even if you need to.
      props: [stream, rocks]
    - name: Yak Pasture
      text: Belled yaks graze round black tents. They lie down an hour before any storm, and every traveller watches them.
      spot: between the tents
      nook: behind the dung stack
      ploy: Coax the herd to lie down, and <foe> will take cover for hours. So will a caravan carrying medicine.
      props: [beast, tent]
      outer: true
    - name: Cable Crossing
      text: A cheese crate runs on a wire across the gorge. The only brake is on this side.
      spot: on the winch platform
      nook: behind the stacked cheeses
      ploy: Lure <foe> into the crate and brake halfway, then name your terms. They must be shouted, and the whole pass will hear.
      props: [ropes, wheel, crates]
    danger:
    - name: White Slope
      text: Snow overhangs a slope of snapped pines. Any shout or clank brings it down, burying whoever is crossing.
      spot: behind the stone avalanche wall
      nook: among the snapped pines
      ploy: Tempt <foe> onto the slope and shout, and only a head will show. The fall shuts this stretch to carts for a week.
      props: [ice, logs]
      outer: true
    - name: Blue Glacier
      text: Faint sagging stripes cross the snow. Each is a lid on a crevasse, and drops whoever walks unroped.
      spot: on the gravel moraine
      nook: on a boulder between two crevasses
      ploy: Move the marker poles and lure <foe> across, and a crevasse gains you two turns. Pilgrims will trust those poles within the hour.
      props: [ice, pit]
    - name: Mule’s Ledge
      text: Harness lies scattered far below this narrow path. Wide loads catch the wall and are levered off.
      spot: in the passing place
      nook: on an outcrop below the edge
      ploy: Leave something bulky and precious here, and tell <foe>, who will be stuck clinging to it for two turns. Your bait goes over.
      props: [rocks]
      outer: true
    - name: Thin Place
      text: Discarded coats line the track. Linger in this thin air, and you feel hot, undress and begin to freeze.
      spot: in a hollow far downhill
      nook: under the farthest coat
      ploy: Lead <foe> up here, too light-headed to refuse any bargain. Write down your terms first, since you will agree to anything too.
      props: [clothes, rocks]
    - name: Running Scree
      text: The whole hillside trickles, and has carried off the path. Any stumble starts a slide towards the cliff.
      spot: on a shelf of solid rock
      nook: under a boulder in mid-slope
      ploy: Wait above, ride a shield down, and half the hill buries <foe> waist deep. Stopping costs the shield and an ankle.
      props: [rubble, rocks]
      outer: true
    - name: Vulture Crag
      text: Smashed bones cover a flat rock. Vultures drop more from a great height on anyone who crosses it.
      spot: under the overhang
      nook: among the smashed bones
      ploy: Scatter some of those bones near <foe>, who will be mobbed by vultures for a turn. Gathering them means braving the rock.
      props: [bird, bones, rocks]
    - name: Flood Ford
      text: Wet boulders lie in a trickle. Hourly, with a grinding noise, meltwater arrives and sweeps away anyone crossing.
      spot: on the high bank
      nook: on top of a midstream boulder
      ploy: Cross just ahead of pursuit as the grinding starts, and the flood carries <foe> a mile. The slowest of you goes too.
      props: [stream, rocks]
      outer: true
    - name: Frozen Column
      text: An army stands frozen mid-march, to a faint drumbeat. Walk in step, and you freeze into its ranks.
      spot: beside a burnt-out campfire
      nook: under a frozen war elephant
      ploy: Sing a march, and <foe>, following you past, will fall in and freeze for two turns. Anyone musical among you is caught too.
      props: [ice, statue]
    opportunity:
    - name: Glacier Snout
      text: A bride lost sixty years ago is thawing out. Chip her free, and her aged bridegroom gives you <treasure>.
      spot: on the outwash gravel
      nook: behind a perched boulder
      props: [ice, stream]
      outer: true
    - name: Crystal Cleft
      text: A crack glitters below an overhang. Someone dangled by the ankles, over the gorge, could reach <treasure>.
      spot: on the crystal hunters’ ledge
      nook: in an old tool cache
      props: [crystals, ropes]
    - name: Wrecked Caravan
      text: One kicking mule guards the bales strewn down this gully. Win her trust, and you can unpack <treasure>.
      spot: on the gully floor
      nook: inside a burst tea chest
      props: [crates, sacks]
      outer: true
    - name: Hermit’s Ledge
      text: A hermit dries icy sheets on his bare back. Dry one on yours, and he awards you <treasure>.
      spot: outside the hermit’s cave
      nook: behind the barley jar
      props: [rocks, pots]
    - name: Ibex Wall
      text: Ibex stroll about a sheer cliff. Offer salt, and the eldest comes down, its horn hooked through <treasure>.
      spot: on the turf below the cliff
      nook: in a hunter’s stone blind
      props: [beast, rocks]
      outer: true
    - name: Mirror Tarn
      text: The lake reflects a shrine that fell long ago. Approach watching only the reflection, and its altar offers <treasure>.
      spot: on the shingle
      nook: among the fallen stones
      props: [pool, rubble, altar]
    - name: Prayer Mill
      text: Ice has stopped a prayer wheel, leaving an enormous backlog. An hour’s turning by hand shakes out <treasure>.
      spot: beside the millrace
      nook: in the miller’s dry loft
      props: [wheel, ice, stream]
      outer: true
    - name: Shaggy One’s Cave
      text: Huge footprints lead to a shelf of travellers’ losses. Leave a comb, and the shy collector puts out <treasure>.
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
    - text: A fallen boulder plugs the defile. Split it with the wedges (<at>), or climb round above a dreadful drop.
      key: Road-menders have left their wedges and sledge under an upturned basket.
    - text: The wind in this notch throws people. Carry the lead-weighted yoke (<at>), or crawl and be frostbitten.
      key: A yoke with lead weights is carved BORROW ME, BRING ME BACK.
    - text: A ram disputes the ledge with all comers. Distract him with the shaving mirror (<at>), or be butted off.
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
    - Two hundred sheep go by, each carrying a little bag of salt.
    - One extra climber walks at the back of your party, until counted.
    - A courier, snow-blind, asks you to point him at the south.
    - Geese labour overhead, and one drops exhausted at your feet.
    - A bride is being carried over to a husband whose language she is practising.
    - A small cloud comes along the path, and has to be squeezed past.
