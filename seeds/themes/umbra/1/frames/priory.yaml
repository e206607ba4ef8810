frames:
  priory:
    about: A priory of nuns, a convent, abbey or monastery with a cloister, church, cells and infirmary.
    scale: place
    setting: masonry
    biomes: [lazar-house, sunken-nave, tithe-barns]
    names:
    - Saint Osyth’s Priory
    - The Grey Sisters
    - Coldwell Priory
    openings:
    - This priory has no window on its outer side. The women who entered it were mourned as dead.
    - A queen founded this priory, in penance for something that the charter does not name.
    - The valley set its days by this priory’s bell. Now it tolls only in the dead of night.
    - This priory stands a day’s walk from any parish. Nothing that is cried out there is heard.
    - Great families sent their unwanted daughters to this priory, and paid to have its wall built higher.
    - The spikes on this priory’s wall point inward. Scraps of grey habit still hang from them.
    doors:
    - A wicket stands ajar <spot>, in the high wall of a priory.
    - A path of kneeling-stones begins <spot>, and ends at a priory.
    feature:
    - name: Turn Room
      seen: A barrel is set upright in the wall, on a pivot. A baby’s blanket lies in it.
      text: Alms and foundlings came in this way. It passes a sack or a small person through the wall, unseen.
      shape: chamber
      spot: by the visitors’ bench
      nook: inside the barrel
      props: [barrels, benches, railing]
      outer: true
    - name: Cloister
      seen: Four arcades surround a square of grass. Feet have worn a deep trough in the paving.
      text: The columns hide anyone who keeps pace with a walker opposite. A vine gives a way onto the roofs.
      shape: yard
      spot: under the arcade
      nook: behind the washing trough
      props: [columns, fountain]
      outer: true
    - name: Choir
      seen: Two rows of stalls face each other, before a screen. Every psalter is open at the same page.
      text: The screen is iron, and would hold against a bull. Its key is on the altar side.
      shape: nave
      spot: between the stalls
      nook: under a hinged seat
      props: [benches, railing, altar]
    - name: Refectory
      seen: Wooden bowls are set down a long table. A skull has the place at its head.
      text: A pulpit in the wall is reached by a stair one person wide. From there, anyone at table is an easy shot.
      shape: hall
      spot: below the pulpit
      nook: under the skull
      props: [table, benches, bones]
    - name: Dorter
      seen: Plank beds stand between linen curtains. Under each is a coffin, with a name already on it.
      text: The coffins hold spare habits, in every size. A veil hides the whole face.
      shape: gallery
      spot: between the curtains
      nook: in one of the coffins
      props: [bed, curtain, coffin]
    - name: Infirmary
      seen: Six beds face a small altar. A cross of ashes marks where the dying are laid.
      text: The cupboard has lint, splints and poppy syrup. A turn’s nursing here puts one injured person back on their feet.
      shape: apse
      spot: beside the end bed
      nook: in the medicine cupboard
      props: [bed, altar, bottles]
      outer: true
    - name: Chapter House
      seen: A stone bench runs round the walls. Before the one chair, two hollows are worn in the floor.
      text: Faults were confessed here. Whoever kneels in the hollows cannot deceive, by word, sign or writing.
      shape: octagon
      spot: beside the chair
      nook: beneath the stone bench
      props: [throne, benches]
    - name: Bee Garth
      seen: Straw hives stand in niches along a wall. Each has been tied with black ribbon.
      text: The bees have turned savage. A hive, carried off and broken, empties any room [harm 1 endure].
      shape: yard
      spot: under the pear tree
      nook: behind a hive
      props: [hives, tree, flowers]
      outer: true
    danger:
    - name: Ringing Chamber
      seen: A bell rope hangs to the floor, among fresh splinters. Overhead, the bell sits crooked in its frame.
      text: Any pull on the rope brings the bell down through the middle of the room.
      harm: 3 dodge
      shape: turret
      spot: in the window recess
      nook: behind the ringers’ board
      props: [bell, ropes]
    - name: Night Stair
      seen: A steep stair descends with no rail. Centuries of candle wax have glazed its outer half.
      text: Anyone who treads on the wax goes over the side. Keep one shoulder to the wall.
      harm: 1 dodge
      shape: stair
      spot: at the stair’s foot
      nook: in a lamp niche
      props: [stairs, lamp]
    - name: Penance Cell
      seen: A plank crosses a floor of upright flints. At its middle, the wood is cracked nearly through.
      text: The plank breaks under anyone in armour, or two together. Thick bedding would cover the flints.
      harm: 1 dodge
      shape: chamber
      spot: by the stone sill
      nook: behind a hanging scourge
      props: [spikes, bridge]
    - name: Wash House
      seen: A great copper leans on a crumbling hearth, brim full. The flags below it are bleached white.
      text: It holds lye, and tips over anyone who jostles it or its prop.
      harm: 2 dodge
      shape: ell
      spot: behind the drying sheets
      nook: in a linen basket
      props: [cauldron, tub, clothes]
      outer: true
    - name: Seated Dead
      seen: Dead nuns sit round the walls, on stone seats. Yellow mould has furred their veils.
      text: A brushed veil or a quick movement fills the air with spores. Damp linen, tied over the mouth, keeps them out.
      harm: 2 endure
      shape: round
      spot: in the middle of the floor
      nook: under an empty seat
      props: [bones, benches]
    - name: Great Window
      seen: A painted Judgement fills the end wall. Its leads have softened, and the damned bulge inward.
      text: A slammed door or a heavy fall brings the glass down over that half of the room.
      harm: 2 dodge
      shape: apse
      spot: at the windowless end
      nook: behind a kneeler
      props: [window, altar]
      outer: true
    - name: Black Pond
      seen: Boards run out over a green pond, to a sluice. A veil floats beside the last of them.
      text: That board tips, and the sides are sheer clay. Weed wraps whoever struggles.
      harm: 2 endure
      shape: lake
      spot: on the grass bank
      nook: in a fish basket
      props: [pool, bridge, fish]
      outer: true
    - name: Warming Room
      seen: Charcoal glows in a pan, and every crack is stuffed with wool. A novice lies dead before it.
      text: The fumes bring sleep within a minute, and then worse. Pulling the wool from the window clears them.
      harm: 2 endure
      shape: chamber
      spot: just inside the door
      nook: behind the charcoal bin
      props: [fire, benches]
      outer: true
    opportunity:
    - name: Foundress’s Shrine
      seen: A small dry body lies behind a gilt lattice. Pilgrims have pushed gifts through the gaps.
      text: Her hand closes on a taker’s wrist [harm 2 resist], unless the taker is hungry or in debt. Nearest lies <treasure>.
      shape: apse
      spot: by the pilgrims’ step
      nook: in a kneeling niche
      props: [coffin, railing, coins]
    - name: Dowry Room
      seen: Chests are stacked to the vault, trailing wedding dresses. The lowest is bound in silver.
      text: The stack topples if that one is dragged [harm 2 dodge]. A turn’s unstacking reaches it safely, and <treasure>.
      shape: chamber
      spot: between the stacks
      nook: under a folded dress
      props: [chest, clothes]
    - name: Scriptorium
      seen: A thick book lies on one desk. Its page corners are green, and dead mice lie round it.
      text: The pages poison bare fingers [harm 2 endure]. The later ones are glued together, and hollowed out for <treasure>.
      shape: gallery
      spot: under the north windows
      nook: under a sloping desk
      props: [desk, book, window]
    - name: Walled Niche
      seen: One patch of wall is newer, and the size of a door. A slow scratching comes from it.
      text: The nun inside [threat 3] attacks whoever frees her, unless shown a sign of pardon. She would not give up <treasure>.
      shape: closet
      spot: by the opposite wall
      nook: under a mason’s bucket
      props: [rubble, bones]
    - name: Prioress’s Lodging
      seen: A scourge hangs beside a stained bed. A starved mastiff lies across the bones in it.
      text: The dog [threat 2] guards the bed against all but those in a habit. Beneath the skull is <treasure>.
      shape: ell
      spot: at the prayer desk
      nook: behind a small painting
      props: [bed, desk, rug]
    - name: Holy Well
      seen: Steps go down to a spring, between hanging crutches. Offerings shine on the bottom.
      text: The cold stops a diver’s heart [harm 2 endure]. Two crutches lashed together would hook up <treasure>.
      shape: shaft
      spot: by the top step
      nook: behind the crutches
      props: [well, coins]
      outer: true
    - name: Sisters’ Graveyard
      seen: Rows of iron crosses bear no names. One grave lies outside the rows, and has sunk.
      text: It caves in under a digger [harm 1 dodge], unless opened from the side. The tiny coffin was given <treasure>.
      shape: yard
      spot: beside the yew
      nook: under a fallen cross
      props: [graves, tree]
      outer: true
    - name: Rood Loft
      seen: A carved saint hangs high on two chains, one rusted through. Her side has a relic door.
      text: She falls with anyone who climbs on her [harm 2 dodge], but can be lowered by the winch. The door conceals <treasure>.
      shape: cross
      spot: in the side aisle
      nook: behind the winch
      props: [statue, chains, columns]
    normal:
    - A whitewashed passage, with a finger painted on closed lips.
    - Every doorway here is low, to make you bow.
    - A covered walk, paved with the graves of prioresses.
    - Sandals stand in pairs along the wall.
    - Worn steps, with a rope of knotted girdles for rail.
    - A slype between high walls, where the sun never comes.
    - Bunches of drying rue brush your head.
    - Painted skeletons lead painted ladies down the corridor.
    blocked:
    - text: The enclosure door has three locks. Use the portress’s keys (<at>), or hew at it for two turns.
      key: Three keys hang from a girdle of knotted cord.
    - text: A dead nun [threat 2] bars the way to all outsiders. Show the profession ring (<at>), or force past.
      key: A plain ring lies on a shorn plait of hair.
    - text: Pews are piled here, to the vault. Pull them down with the bell rope (<at>), or climb [harm 1 dodge].
      key: A spare bell rope is coiled, with a red woollen grip.
    - text: The passage is unfloored, over open graves. Lay the bier across (<at>), or jump [harm 1 dodge].
      key: A long ash bier leans on end, polished by use.
    - text: A spiked grille has rusted shut. Ease it with the holy oil (<at>), or squeeze over [harm 1 endure].
      key: A flask of oil for the dying is nearly full.
    - text: Wild bees [threat 1] have filled this doorway with comb. Smoke them with the censer (<at>), or run through.
      key: A brass censer is still packed with charcoal and gum.
    hidden:
    - text: A confessor’s passage, behind a pierced panel.
      clue: Cold air comes through the holes of a carved rose.
    - text: A gap behind the linen press, made by a novice.
      clue: A press has scraped a quarter circle on the floor.
    - text: The great drain, which runs under every building.
      clue: Water can be heard beneath a slab with a ring.
    - text: A walk above the vaults, for spying on the sisters.
      clue: The eyes of one painted martyr are bored through.
    - text: A stair inside a false tomb.
      clue: One tomb has no name, and candle grease on its edge.
    - text: A lepers’ door, plastered over.
      clue: A low arch shows through the whitewash, where it is damp.
    entrances:
    - The alms hatch is unbarred at dusk, and a thin person could follow the bread.
    - An apple bough crosses the wall. Its bark is worn by those who left.
    - The door for the dead swings open at the clock’s second step.
    extras:
    - A book of the sisters’ hand signs lies <nook>. A turn’s study lets the party talk without sound.
    - A letter is hidden <nook>, begging a father to come. It is forty years old, and was never sent.
    - A stoup <spot> holds a pint of blessed water. It scalds the dead like boiling oil [harm 2 endure].
    - Tallies of bread are chalked <spot>. The house has always baked for one more than it had sisters.
    - A pair of felt night shoes lies <nook>. The wearer makes no sound on stone.
    wandering:
    - A dead nun [threat 2] makes the night round with a lantern, and scourges whomever its light finds.
    - <name>, a pilgrim [threat 0], has carried a sick child here, and can find nobody to help.
    - Two church robbers [threat 2] have cut the sacristan’s throat, and still have the knives out.
    - A file of grey shapes passes on its way to prayer, and through whoever stands there [harm 1 resist].
    - A knight [threat 3 armour 2] has come to take back his daughter, and tears off every veil and hood.
    - A stone angel’s wing cracks from the cornice overhead [harm 2 dodge].
    - Three flagellants [threat 1] have flayed their own backs, and turn the whips on strangers.
    - The priory’s boar [threat 2] has been at the graves, and has lost its fear.
    - A hanging lamp parts from its chain, and spreads burning oil [harm 1 dodge].
    - A drowned novice [threat 2] leaves wet prints behind the party, and clutches at anyone who turns.
    loot:
    - a silver arm, with a saint’s finger bone inside [worth 3]
    - a psalter whose margins show the deaths of everyone who has owned it [worth 3]
    - an altar cloth that took three women their eyesight [worth 3]
    - a bride’s crown, worn for an hour by every novice [worth 2]
    - a rosary of amber, worn thin by one penitent [worth 2]
    - a birthing girdle, in which no mother has ever died [worth 3]
    - a queen’s confession, under her own seal [worth 4]
    - a box of saffron, for gilding haloes [worth 1]
    - a thorn in crystal, which bleeds when a killer holds it [worth 3]
    - a veil that makes its wearer hard to remember [worth 2]
    gates:
    - text: Dead sisters [threat 2] lie face down across the passage, arms spread, and seize any foot that touches them.
      ways: Step between their arms, ring a bell for prayers, or cross on a bench.
    - text: A stone angel [threat 3 armour 2] lowers its sword before anyone who is armed.
      ways: Leave your weapons, slide them through on a cord, or bind its eyes.
    - text: The vault has dropped, and hangs on one cracked rib [harm 3 dodge].
      ways: Prop it with a pew, creep under singly, or bring it down and climb over.
    - text: A thorn has grown from a grave, and fills the passage with spines [harm 1 endure].
      ways: Burn it, go through wrapped in a pall, or water the grave, and watch it part.
    upheavals:
    - verb: ring for the night office
      control: A rope <spot> rings the bell that wakes the house.
      text: Until the next step, all the priory’s dead walk its paths in file. They chill whoever is bareheaded [harm 1 resist], and hide whoever joins them.
    - verb: light the great censer
      control: A censer as big as a cauldron hangs <spot>, ready charged.
      text: Until the next step, sweet smoke fills every path. Nobody can see or follow a scent, and those who stay upright grow faint [harm 1 endure].
    - verb: open the mill leat
      control: A sluice handle <spot> turns the stream through the priory.
      text: Until the next step, icy water races down every path [harm 1 dodge]. It drowns dropped lights, and shows the steps of anything unseen.
