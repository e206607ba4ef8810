frames:
  glasshouse:
    about: A jungle under glass.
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
    - This glasshouse has ninety thousand panes, and a notice about stones.
    - A forest is burned every year to keep this glasshouse warm enough for a different forest.
    - Everything in this glasshouse has a label, and some of the labels are warnings.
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
      seen: Flowerpots are stacked to the roof, beside a bench and sacks of soot.
      text: A thrown handful of soot blinds someone for a round.
      shape: chamber
      spot: beside the potting bench
      nook: under the stacked flowerpots
      ploy: Stuff your coat with compost, and the dummy will hold the attention of <foe> for a turn. The coat is ruined.
      props: [table, pots, sacks]
      outer: true
    - name: Palm Walk
      seen: An iron balcony circles the tops of palms, heavy with coconuts.
      text: Shaking a palm from the balcony pelts everyone beneath [harm 1 dodge].
      shape: round
      spot: between two palm trunks
      nook: in a dry fibre basket
      ploy: Lure <foe> under the balcony, and a shower of coconuts will stun for a turn. The shaker gets the spiders.
      props: [tree, railing, basket]
    - name: Weather Cranks
      seen: Brass handles surround a dial that runs from Drought through Pleasant to Monsoon.
      text: Monsoon drenches this room, putting out flames and drowning all talk.
      shape: octagon
      spot: beside the crank stand
      nook: in the oilcan cupboard
      ploy: Lure <foe> here and crank up a monsoon, to slip past unseen. Everything you carry is soaked.
      props: [gears, pipes, wheel]
      outer: true
    - name: Lily Tank
      seen: Lily pads as wide as carts float in a warm, tiled tank.
      text: Each bears one person, and a shove sends it far out of reach.
      shape: lake
      spot: on the tiled surround
      nook: under the viewing step
      ploy: Bring <foe> here for a ride, and shove off, for two turns’ peace. Whoever demonstrates is marooned just as long.
      props: [pool, flowers]
    - name: Sensitive Bed
      seen: Waist-high mimosas line a gravel path, folding their leaves as you brush by.
      text: They stay folded for a turn, showing which way anyone has gone.
      shape: gallery
      spot: on the gravel path
      nook: under the slatted staging
      ploy: Hide under the staging, and the folding leaves show exactly where <foe> is. They show your own trail too.
      props: [flowers, pots]
      outer: true
    - name: Flower Clock
      seen: Twelve flower beds make a dial. An iron hand creeps over them.
      text: Pushed hard, the hand sweeps the whole dial at shin height.
      shape: round
      spot: beside the dial of flowers
      nook: under the midnight jasmine
      ploy: Lure <foe> onto the dial and spin the hand, for a heavy fall. It comes round to you next [harm 1 dodge].
      props: [flowers]
      outer: true
    - name: Grafting Room
      seen: One tree bears pears, lemons and walnuts. A kettle of wax bubbles nearby.
      text: The wax sets in a round, and glues anything to anything.
      shape: ell
      spot: beside the grafter’s stool
      nook: behind the wax kettle
      ploy: Wax the stool and offer <foe> a seat, to win a turn. Spreading it scalds your hands [harm 1 endure].
      props: [tree, tools]
    - name: Scent House
      seen: Bell jars cover blooms labelled Mother’s Kitchen, First Snow and Something Burning.
      text: Each smells exactly as labelled, and fills a room when uncovered.
      shape: nave
      spot: between the display tables
      nook: under a draped table
      ploy: Carry Mother’s Kitchen past <foe>, who will follow it anywhere. The bearer is lost in childhood memories for the day.
      props: [flowers, bottles, table]
    danger:
    - name: Falling Panes
      seen: Beyond an iron porch, glass daggers stand in the soil. Panes rattle overhead.
      text: A shout or a slam brings more down. The porch is safe.
      harm: 2 dodge
      shape: hall
      spot: under the iron porch
      nook: among the standing shards
      ploy: Lead <foe> in and start a shouting match, and falling glass will cage your opponent. Whatever you shelter under is ruined.
      props: [window, crystals]
      outer: true
    - name: Pitcher House
      seen: Beside a trolley, tall green urns smell of roast dinner. One holds bones.
      text: Whoever leans on a rim slides in, and must be cut out.
      harm: 2 endure
      shape: apse
      spot: by the feeding trolley
      nook: behind the fattest pitcher
      ploy: Drop something precious in and send word to <foe>, who will slide in after it for two turns. Your bait dissolves.
      props: [flowers, pots, cart]
    - name: Bamboo Bed
      seen: Below a brick terrace, sharp canes creak upwards. One is wearing a boot.
      text: A shoot spears anyone who stands still on the soil.
      harm: 2 dodge
      shape: yard
      spot: on the broad brick terrace
      nook: deep among the canes
      ploy: Lead <foe> in and talk for a minute, and a cage will have grown. You must hop throughout, or be speared.
      props: [reeds, spikes]
      outer: true
    - name: Burning Bay
      seen: Past a canvas blind, spots of white light creep over charred benches.
      text: Whatever crosses a spot catches fire. Anything held overhead gives shade enough.
      harm: 2 dodge
      shape: apse
      spot: under the canvas blind
      nook: behind the most charred bench
      ploy: Aim the light with a shard, and you can scorch a fearsome warning before <foe>, rooms away. Holding it steady cooks your fingers.
      props: [benches, fire]
      outer: true
    - name: Poison Collection
      seen: Dead flies ring a handsome, dripping tree, which is fenced with a rail.
      text: Inside the rail, its drip stops the breath of anyone bareheaded.
      harm: 3 endure
      shape: octagon
      spot: outside the rail
      nook: among the tree’s roots
      ploy: Carry one leaf to <foe> in a titbit, for a day’s sickness. Picking it blisters your hands too badly to hold a weapon.
      props: [tree, railing]
    - name: Strangler Arch
      seen: Beside a wheelbarrow stands an arching fig, with a gardener-shaped hollow inside.
      text: Its hanging roots throttle whoever pushes through them. They shrink from flame.
      harm: 2 endure
      shape: tee
      spot: beside the abandoned wheelbarrow
      nook: deep within the fig
      ploy: Grease yourself and slip through, and the roots will hold <foe>, chasing you, for two turns. You must leave armour and pack behind.
      props: [tree, ropes, cart]
    - name: Cactus Court
      seen: Swollen cacti face a wicker shield, which bristles with spines.
      text: They shoot at anyone walking unshielded. A splash of water empties them all.
      harm: 1 dodge
      shape: yard
      spot: behind the wicker shield
      nook: under the great barrel cactus
      ploy: Lure <foe> here and throw your waterskin, and the whole bed fires at once, enough to lame anyone. You catch the strays.
      props: [spikes, sand]
      outer: true
    - name: Mandrake Frames
      seen: Leafy topknots fidget in rows. Earmuffs hang in a brick bay.
      text: Trodden on, a root screams, and fells everyone with uncovered ears.
      harm: 2 resist
      shape: gallery
      spot: in the weeders’ brick bay
      nook: between two rows of topknots
      ploy: Call <foe> here and uproot one with a string, for a turn’s unconsciousness. Your longest string leaves the puller within earshot too.
      props: [reeds]
    opportunity:
    - name: Century Bud
      seen: Benches face a bud as big as a barrel. It has swallowed something.
      text: Forced, it snaps [harm 2 dodge]. Warmed, it opens on <treasure>.
      shape: round
      spot: on the spectators’ benches
      nook: behind the painted tub
      props: [flowers, tub, benches]
    - name: Collector’s Cases
      seen: Travelling cases lie in straw. The only one with a gilt label hisses.
      text: Its viper [threat 2] would leave for somewhere warmer. It lies on <treasure>.
      shape: chamber
      spot: among the packing straw
      nook: in an opened crate
      props: [crates, hay]
      outer: true
    - name: Compost Yard
      seen: A great heap smokes. A bony hand sticks out, clutching a bag.
      text: The crust drops climbers into embers [harm 2 endure]. The bag holds <treasure>.
      shape: yard
      spot: on the heap’s windward side
      nook: in the leaf-mould bin
      props: [hay, bones]
      outer: true
    - name: Melon Pit
      seen: Twelve melons hang in nets, humming. One has been stitched up.
      text: Jogging the nets looses wasps [harm 1 endure]. The stitched melon holds <treasure>.
      shape: nave
      spot: beside the hotbed
      nook: under the straw mats
      props: [nets]
    - name: Butterfly Room
      seen: Behind gauze, scarlet wings smother something on a pedestal. Dead mice lie below.
      text: Their dust burns [harm 2 endure]. Fruit lures them off <treasure>.
      shape: octagon
      spot: by the gauze curtain
      nook: behind the chrysalis cabinet
      props: [curtain, flowers, columns]
    - name: Orangery
      seen: Orange trees in tubs flank a throne. The highest orange is made of tin.
      text: Finger-long thorns guard the climb [harm 1 dodge]. It unscrews to show <treasure>.
      shape: hall
      spot: between the white tubs
      nook: behind the garden throne
      props: [tree, tub, throne]
      outer: true
    - name: Boiler Grotto
      seen: Hot pipes run behind mossy rockwork. Something is knocking inside one.
      text: Unbolted before its tap is shut, it scalds [harm 2 dodge]. Inside is <treasure>.
      shape: cavern
      spot: on the mossy rockwork
      nook: in the coke bunker
      props: [pipes, rocks, furnace]
      outer: true
    - name: Beanstalk Lantern
      seen: A vine climbs sixty feet into a dome, carrying a basket with it.
      text: It snaps under anyone armoured [harm 3 dodge]. The basket holds <treasure>.
      shape: turret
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
    - Duckboards over black water, loud with frogs.
    - An avenue of tubs, each with one disappointing twig.
    - A catwalk among hanging baskets, all dripping.
    - A cinder path under leaves as big as doors.
    blocked:
    - text: Roses have knitted the doorway shut. Part them with the gauntlets (<at>), or leave some skin [harm 1 endure].
      key: Bullhide gauntlets, shoulder length, are drying on two canes.
    - text: A thick glass partition has no door. Score it with the diamond (<at>), or smash through [harm 2 dodge].
      key: A glazier’s diamond is stuck in a ball of old putty.
    - text: Slugs as long as otters carpet the way. Pour out the stale beer (<at>), or wade and reek all day.
      key: A jug of flat beer is marked NOT FOR STAFF, FOR SLUGS.
    - text: Soldier ants hold the passage. Bribe them with the sugar loaf (<at>), or sprint and be stung [harm 1 endure].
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
    - text: A barrow tunnel, under a flower bed that rolls aside.
      clue: A wheel rut runs straight under a bed of unbruised violets.
    - text: A rainwater culvert, behind a stone lion’s face.
      clue: Frogs keep hopping out of a stone lion’s mouth.
    entrances:
    - The roof vents open by themselves at noon, wide enough for a climber.
    - Bring any plant that the collection lacks, and the specimen gate unlocks.
    - At the clock’s first step, a leaning palm finally puts its head through the glass.
    extras:
    - A pruning ladder leans <spot>, twenty feet long and light enough to run with.
    - A seed packet has been put by <nook>, labelled Ladder, Quick. It holds three seeds, and each needs a pint of water.
    - A cone of greenfly powder is kept <nook>. Lit, it fills one room with stinking smoke.
    - A dry fern is stored <nook>. Wetted, it turns green, and revives one dead thing no bigger than a cat.
    - A water barrow stands <spot>, with a pump that squirts thirty feet.
    wandering:
    - A creeper [threat 2] feels its way along, trying every latch, pocket and throat.
    - Someone’s aunt [threat 1] is stealing cuttings, and turns her shears on witnesses.
    - A jaguar [threat 3], which came in as a kitten with the ferns, drops from a girder.
    - A small cloud, formed under the roof, tries its first lightning on the tallest [harm 1 dodge].
    - <name>, an apprentice [threat 1] with a handbook and a hoe, has identified you as weeds.
    - A flytrap [threat 3] drags its tub after you, with its mouth open.
    - A pane squeaks out of its putty, high above, and falls edge first [harm 2 dodge].
    - A dead plant hunter [threat 2], sprouting orchids, wants somebody fresh to repot them in.
    - A row of swollen seed pods splits as you pass, firing like muskets [harm 1 dodge].
    - A column of leafcutter ants [threat 2] starts taking your clothes away, in neat pieces.
    loot:
    - a black tulip bulb, with three bills of sale [worth 4]
    - the empress’s silver watering can, never once filled [worth 3]
    - a pair of gilt shears, whose cuttings always take root [worth 3]
    - a plant hunter’s journal, mapping a valley that nobody else has found [worth 2]
    - a gold medal for marrows, bitten by the runner-up [worth 2]
    - an enamel hummingbird that points its beak at fresh water [worth 3]
    - a bundle of vanilla pods, tied with a royal ribbon [worth 2]
    - an oak three centuries old, growing in a jade teacup [worth 3]
    - a botanist’s lens, rimmed with tortoiseshell [worth 2]
    - a pineapple, hired out for dinners and hardly worn [worth 1]
    gates:
    - text: Sundews as tall as people line both sides of the way, glistening with glue [harm 2 endure].
      ways: Dust them with dry soil, give each something to hold, or roll through inside a barrel.
    - text: A caiman [threat 3] lies in a flooded stretch of path, wearing a label.
      ways: Throw it meat, cross by the roof girders, or open a vent and let the cold slow it.
    - text: The floor grating has rusted through, over ten yards of scalding pipes [harm 2 dodge].
      ways: Lay down wet turf, swing over on a vine, or shut the stopcock and wait a turn.
    - text: A hornets’ nest fills the doorway, except for a gap at the bottom [harm 2 endure].
      ways: Smoke them drowsy, crawl under plastered in mud, or knock it down from afar and hide.
    upheavals:
    - verb: turn on the monsoon
      control: A green wheel <spot> opens every sprinkler at once.
      text: Until the next step, rain hammers every path, killing flames, scents and sound. Runners fall on the slime [harm 1 dodge].
    - verb: feed the vines
      control: A tap <spot> pours forcing tonic into all the beds.
      text: Until the next step, vines [threat 2] writhe along every path, seizing whoever is last. Anyone can climb them to the roof girders.
    - verb: slam the roof vents
      control: A rusty lever <spot> slams every vent in the roof.
      text: Until the next step, loose panes rain on every path [harm 2 dodge]. Anyone under a tray, shield or barrow is safe.
