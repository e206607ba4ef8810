frames:
  glasshouse:
    scale: place
    setting: masonry
    biomes: [glass-fen, root-stair, salt-orchard]
    names:
    - The Empress’s Winter Garden
    - Six Acres of August
    - The Great Stove
    openings:
    - Six acres of jungle steam inside this glasshouse. From outdoors, you can see the leaves pressed against the panes.
    - A homesick empress had her native valley dug up and put under glass. Her glasshouse has outlasted the empire.
    - Botanists died on four continents to stock this glasshouse. Several came home anyway, as part of the specimen.
    doors:
    - A cold frame sits <spot>. Crawl in, and you stand up inside a vast glasshouse.
    - A labelled vine has crept in <spot>. Its stem leads back to the glasshouse it escaped.
    words:
      worker: an under-gardener
      horn: a speaking trumpet of dried gourd
      food: a prize pineapple
      garb: a flower show judge’s sash
      tool: a long-armed pruner
      light: a jar of luminous moss
      animal: a thumb-sized tree frog
    feature:
    - name: Potting Shed
      text: Anything planted in this compost takes root within the hour. A glove has come up with six more on.
      spot: beside the potting bench
      nook: under the stacked flowerpots
      ploy: Plant your coat, and raise a squad of dummy guards to daunt <foe>. The coat is used up, and they wilt by evening.
      props: [table, pots, sacks]
      outer: true
    - name: Palm Walk
      text: An iron balcony circles the treetops. Shaking any crown brings down its fruit, its tenants and some warm rain.
      spot: between two palm trunks
      nook: in a dry fibre basket
      ploy: Lure <foe> under the balcony, and a shower of coconuts will stun for a turn. The shaker gets the spiders.
      props: [tree, railing, basket]
    - name: Weather Cranks
      text: Handles work the vents, blinds and sprinklers. Their dial runs from Drought through Pleasant to Monsoon.
      spot: beside the crank stand
      nook: in the oilcan cupboard
      ploy: Work the sprinklers, and you can herd <foe> from room to room with a private monsoon. The tank runs dry, and rare seedlings die.
      props: [gears, pipes, wheel]
      outer: true
    - name: Lily Tank
      text: Lily pads as wide as carts float on warm water. Each carries one passenger, and drifts to the middle.
      spot: on the tiled surround
      nook: under the viewing step
      ploy: Bring <foe> here for a ride, and shove off, for two turns’ peace. Whoever demonstrates is marooned just as long.
      props: [pool, flowers]
    - name: Sensitive Bed
      text: These mimosas flinch from anyone who means harm. A wave of folding leaves shows which way such people went.
      spot: on the gravel path
      nook: under the slatted staging
      ploy: Carry a potful, and it will cringe whenever <foe> is one room away. It faints if you so much as plan violence.
      props: [flowers, pots]
      outer: true
    - name: Flower Clock
      text: Twelve beds open in turn, telling the hour. Tickle one awake early, and everyone indoors believes it.
      spot: beside the dial of flowers
      nook: under the midnight jasmine
      ploy: Open the moonflowers, and <foe> will suppose it bedtime. Your party must each fight off a yawn, or sleep as well.
      props: [flowers]
      outer: true
    - name: Grafting Room
      text: One tree bears pears, lemons and a human ear. Wax and a sharp knife are laid out for volunteers.
      spot: beside the grafter’s stool
      nook: behind the wax kettle
      ploy: Graft your ear onto a pot plant, and leave it near <foe>. You hear everything, until someone prunes it.
      props: [tree, tools]
    - name: Scent House
      text: Stoppered bell jars each hold one bloom. Their labels read Mother’s Kitchen, First Snow and Something Burning.
      spot: between the display tables
      nook: under a draped table
      ploy: Carry Mother’s Kitchen past <foe>, who will follow it anywhere. The bearer is lost in childhood memories for the day.
      props: [flowers, bottles, table]
    danger:
    - name: Falling Panes
      text: Daggers of glass stand upright in the soil. Overhead the putty has perished, and any shout brings down more.
      spot: under the iron porch
      nook: among the standing shards
      ploy: Lead <foe> in and start a shouting match, and falling glass will cage your opponent. Whatever you shelter under is ruined.
      props: [window, crystals]
      outer: true
    - name: Pitcher House
      text: Green urns, taller than you, smell of roast dinner. Whoever leans over a rim slides in, to be digested.
      spot: by the feeding trolley
      nook: behind the fattest pitcher
      ploy: Drop something precious in and send word to <foe>, who will slide in after it for two turns. Your bait dissolves.
      props: [flowers, pots, cart]
    - name: Bamboo Bed
      text: The canes creak as they grow, one wearing a boot. Stand still, and a shoot goes through you.
      spot: on the broad brick terrace
      nook: deep among the canes
      ploy: Lead <foe> in and talk for a minute, and a cage will have grown. You must hop throughout, or be speared.
      props: [reeds, spikes]
      outer: true
    - name: Burning Bay
      text: Bullseye panes throw bright spots that creep across charred benches. When the clouds part, whatever they touch ignites.
      spot: under the canvas blind
      nook: behind the most charred bench
      ploy: Aim the light with a shard, and you can scorch a fearsome warning before <foe>, rooms away. Holding it steady cooks your fingers.
      props: [benches, fire]
      outer: true
    - name: Poison Collection
      text: Dead flies ring a handsome tree, behind a rail. Its drip raises blisters, and its shade stops the breath.
      spot: outside the rail
      nook: among the tree’s roots
      ploy: Carry one leaf to <foe> in a titbit, for a day’s sickness. Picking it blisters your hands too badly to hold a weapon.
      props: [tree, railing]
    - name: Strangler Arch
      text: This fig has a gardener-shaped hollow inside. Its hanging roots tighten on anything that pushes between them.
      spot: beside the abandoned wheelbarrow
      nook: deep within the fig
      ploy: Grease yourself and slip through, and the roots will hold <foe>, chasing you, for two turns. You must leave armour and pack behind.
      props: [tree, ropes, cart]
    - name: Cactus Court
      text: Spines stud the wall opposite each cactus. They fire at anything moist that passes, and that includes you.
      spot: behind the wicker shield
      nook: under the great barrel cactus
      ploy: Lure <foe> here and throw your waterskin, and the whole bed fires at once, enough to lame anyone. You catch the strays.
      props: [spikes, sand]
      outer: true
    - name: Mandrake Frames
      text: Leafy topknots fidget in rows across the path. Snag one, and the root’s scream knocks you senseless.
      spot: in the weeders’ brick bay
      nook: between two rows of topknots
      ploy: Call <foe> here and uproot one with a string, for a turn’s unconsciousness. Your longest string leaves the puller within earshot too.
      props: [reeds]
    opportunity:
    - name: Century Bud
      text: A huge bud will open in thirty years. Convince it that they have passed, and it discloses <treasure>.
      spot: on the spectators’ benches
      nook: behind the painted tub
      props: [flowers, tub, benches]
    - name: Collector’s Cases
      text: "One travelling case hisses. Tempt out the furious snake, and you can take what it was coiled on: <treasure>."
      spot: among the packing straw
      nook: in an opened crate
      props: [crates, hay]
      outer: true
    - name: Compost Yard
      text: The heap steams. A turn of scalding forkwork uncovers a former head gardener, still clutching <treasure>.
      spot: on the heap’s windward side
      nook: in the leaf-mould bin
      props: [hay, bones]
      outer: true
    - name: Melon Pit
      text: Twelve melons hang in nets. Most are full of wasps, but careful tapping finds the one holding <treasure>.
      spot: beside the hotbed
      nook: under the straw mats
      props: [nets]
    - name: Butterfly Room
      text: Thousands of wings cover a pedestal. Sit motionless, smeared with banana, and they settle on you instead, revealing <treasure>.
      spot: by the gauze curtain
      nook: behind the chrysalis cabinet
      props: [curtain, flowers, columns]
    - name: Orangery
      text: The empress’s last orange has never fallen. Sing anything from her country, and it drops, splitting open on <treasure>.
      spot: between the white tubs
      nook: behind the garden throne
      props: [tree, tub, throne]
      outer: true
    - name: Boiler Grotto
      text: Ferns hide the hot pipes, one of which knocks. Unbolt it, dodging the scalding gush, and out shoots <treasure>.
      spot: on the mossy rockwork
      nook: in the coke bunker
      props: [pipes, rocks, furnace]
      outer: true
    - name: Beanstalk Lantern
      text: A vine climbs sixty feet into the dome. Somebody light, and without armour, could shin up and fetch <treasure>.
      spot: at the vine’s foot
      nook: behind the trellis
      props: [tree]
    normal:
    - An iron grating, with warm pipes ticking underneath.
    - A glazed corridor, streaming with condensation.
    - Stepping stones through ferns that stroke your face.
    - A vine tunnel, where grapes knock against your head.
    - White spiral stairs, rusting through their paint.
    - A barrow track, signposted entirely in Latin.
    - Double doors, with one climate on either side.
    - A brick path, heaved into waves by roots.
    blocked:
    - text: Roses have knitted the doorway shut. Part them with the gauntlets (<at>), or leave a good deal of skin.
      key: Bullhide gauntlets, shoulder length, are drying on two canes.
    - text: A thick glass partition has no door. Score it with the diamond (<at>), or smash through and be cut.
      key: A glazier’s diamond is stuck in a ball of old putty.
    - text: Slugs as long as otters carpet the way. Pour out the stale beer (<at>), or wade and reek all day.
      key: A jug of flat beer is marked NOT FOR STAFF, FOR SLUGS.
    - text: Soldier ants hold the passage. Bribe them with the sugar loaf (<at>), or sprint and be stung lame.
      key: A sugar loaf stands in a dish of water, like a castle.
    - text: A single marrow has grown to fill the corridor. Use the two-handed saw (<at>), or tunnel for two turns.
      key: A two-handed saw wears a rosette, and some dried seeds.
    - text: Yellow pollen hangs thick as fog. Lay it with the brass syringe (<at>), or sneeze helplessly for the next turn.
      key: Somebody has left a brass garden syringe loaded, and aimed at greenfly.
    hidden:
    - text: A heating flue, just cool enough to crawl along.
      clue: Snowdrops are dying in a straight line, where the ground is warm.
    - text: A sunken path, dug so that the empress need never see a gardener.
      clue: A cap moves along at ankle height, behind the begonias.
    - text: A door of mirror glass, pretending to be more jungle.
      clue: One fern has its label printed backwards.
    - text: The pane-washers’ cradle, which runs across the outside of the roof.
      clue: A wet rag dangles overhead, beside a looped cord.
    - text: A hollow tree fern, made of painted iron, with rungs inside.
      clue: The trunk of one tree fern has rivets.
    - text: A gap behind a curtain of hanging moss.
      clue: A hummingbird flies straight into the greenery, and does not come back.
    entrances:
    - The roof vents open by themselves at noon, wide enough for a climber.
    - Bring any plant that the collection lacks, and the specimen gate unlocks.
    - At the clock’s first step, a leaning palm finally puts its head through the glass.
    extras:
    - A plant hunter sits <spot>, with an orchid rooted in his shoulder. He pays for sunshine, and needs carrying to some.
    - A seed packet has been put by <nook>, labelled Ladder, Quick. It holds three seeds, and each needs a pint of water.
    - The empress’s last maid sits <spot>, tending one weed from their village. She would trade the household keys for news of home.
    - A dry fern is stored <nook>. Wetted, it turns green, and revives one dead thing no bigger than a cat.
    - A botanical painter works <spot>. Whatever she paints stops growing, ageing or spreading, and she has one sheet left.
    wandering:
    - A gardener goes from flower to flower with a paintbrush, blushing.
    - A creeper feels its way along, trying every latch and pocket.
    - Someone’s aunt is stealing cuttings, and drops them in your pocket when challenged.
    - A sloth that came in with a tree is making for the exit.
    - A small cloud, formed under the roof, rains on whoever is tallest.
    - An apprentice with a handbook has identified you as a weed.
