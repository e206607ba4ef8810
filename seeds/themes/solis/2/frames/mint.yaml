frames:
  mint:
    about: A walled mint, with its vaults of coin.
    scale: place
    setting: masonry
    biomes: [bell-foundry, stopped-clockworks]
    names:
    - The Royal Mint
    - The House of Small Change
    - Heads and Tails
    openings:
    - This high-walled mint strikes the realm’s coins. All sorts get in, but even the smoke is searched before it leaves.
    - The mint has walls twelve feet thick, and rings all day like a dropped tray. Its workers have no pockets.
    - Money is made here, and in old age it comes home to be melted. The gutters are panned twice weekly.
    doors:
    - A dropped coin rolls to a studded door <spot>, the back way into a mint.
    - Set <spot> is a turnstile, shaped like a coin slot. It admits you to the mint.
    words:
      worker: a coin-stamper
      horn: a bullion escort’s bugle
      food: a bag of chocolate sovereigns
      garb: the Comptroller’s gold-frogged gown
      tool: a pair of coin shears
      light: an engraver’s globe lamp
      animal: a magpie with clipped wings
    feature:
    - name: Weighing Lobby
      seen: A balance with pans as wide as cartwheels hangs beside a bell. ALL VISITORS WILL BE WEIGHED.
      text: Jump on one pan, and whoever is in the other is thrown to the rafters. The bell is heard everywhere.
      shape: octagon
      spot: beside the great balance
      nook: in the visitors’ cloak cupboard
      props: [scales, bell]
      outer: true
    - name: Die Library
      seen: Steel portraits of every monarch fill the shelves, in reverse, above a proofing desk.
      text: Each die is a fist of steel, good for throwing. The shelf of a whole dynasty tips over to block a door.
      shape: gallery
      spot: by the proofing desk
      nook: behind the lowest row of dies
      props: [shelves, desk]
    - name: Ringing Room
      seen: Coins lie heaped round a polished marble table, where they are bounced to test them.
      text: A handful flung on the marble rings loudly enough to fetch anyone next door. The slab gives cover from anything.
      shape: chamber
      spot: beside the testers’ bench
      nook: in the bin for duds
      props: [coins, table, benches]
      outer: true
    - name: Horse Round
      seen: Four blinkered mules plod round a great geared shaft, passing their manger each time.
      text: A whistle stops or starts them. Their beam sweeps the floor at chest height [harm 1 dodge], and can be ridden.
      shape: round
      spot: beside the hay rack
      nook: in the harness locker
      ploy: Stop the works, and <foe> will come to see why. In that silence, your every footstep carries three rooms.
      props: [wheel, gears, manger]
      outer: true
    - name: Old Coin Ward
      seen: Worn pennies rest in trays on long tables, their kings rubbed as smooth as eggs.
      text: A tray, spilled, makes the floor too slippery to run on. A sockful makes a cosh.
      shape: nave
      spot: between the sorting tables
      nook: behind the trays of farthings
      props: [coins, table]
    - name: Pay Office
      seen: A brass rail steers you to a cashier’s desk, stacked with pennies behind a grille.
      text: A pedal drops steel shutters round the desk. They shelter three people, and open only from within.
      shape: ell
      spot: behind the brass rail
      nook: under the cashier’s stool
      props: [desk, railing, coins]
      outer: true
    - name: Engraver’s Studio
      seen: A sitter’s throne faces a strong lamp, among plaster emperors. A paper crown hangs on it.
      text: The lamp throws a giant shadow of any sitter through the doorway. The throne has wheels, and no brake.
      shape: apse
      spot: beside the modelling stand
      nook: under a plaster emperor
      props: [throne, lamp, statue]
    - name: Tossing Yard
      seen: Under an awning stand a springboard and a tub of coins marked UNFAIR.
      text: Every coin in the tub lands heads. The springboard, meant for tossing sackfuls, throws a person on to the wall.
      shape: yard
      spot: under the umpire’s awning
      nook: behind the bucket of failures
      ploy: Take a coin from the tub, and challenge <foe> to toss for anything. A loser who examines it attacks [harm 2 dodge].
      props: [coins, tub]
      outer: true
    danger:
    - name: Press Hall
      seen: Coin presses hold out weighted iron arms at head height. A dented plate lies between them.
      text: Treading on the plate sets the arms whirling, and they strike everyone upright outside the safety rail.
      harm: 2 dodge
      shape: hall
      spot: behind the safety rail
      nook: under the great screw
      ploy: Lure <foe> onto the plate, to be stunned for a turn. Whoever acts as bait must duck perfectly, twice.
      props: [machine, railing]
    - name: Melting House
      seen: Crucibles of molten silver shiver over the furnace. Their chains dangle to the floor.
      text: A tug or a stumble against a chain slops silver on all below. The way behind the leather screen is safe.
      harm: 3 dodge
      shape: hall
      spot: behind the leather screen
      nook: in a bin beneath the crucibles
      ploy: Send for <foe> and tip a crucible, and a moat of silver pens your visitor until it cools. The crown will bill you.
      props: [furnace, cauldron, chains]
    - name: Rolling Mill
      seen: Two steel rollers turn at waist height. Beyond them lies a very long, thin glove.
      text: They draw in anyone whose hem or hand comes near. The oiler’s platform passes above, and has the stop lever.
      harm: 3 dodge
      shape: gallery
      spot: on the oiler’s broad platform
      nook: just behind the rollers
      ploy: Present <foe> with a trailing cloak and stroll this way, and the rollers will pin its wearer. The cloak has to be yours.
      props: [machine, gears]
      outer: true
    - name: Pickling Vats
      seen: A plank crosses a sunken vat of fuming acid. Its middle is eaten thin.
      text: The plank drops any adult into the vat. There is a slow way round, by the rinsing trough.
      harm: 2 endure
      shape: chasm
      spot: by the rinsing trough
      nook: on a shelf beyond the vats
      ploy: Call <foe> here for a long talk, and the fumes will rot every buckle, blade and tool. Yours will go the same way.
      props: [pool, bridge]
      outer: true
    - name: Penny Silo
      seen: A railed walkway circles a pit of loose coppers. A hat rests in the middle.
      text: Whoever steps or is tipped off the walkway sinks as in quicksand. Lying flat and still keeps a person up.
      harm: 2 endure
      shape: shaft
      spot: on the broad railed landing
      nook: beside the abandoned hat
      ploy: Toss a coin under the chute as bait, then bury <foe> to the armpits. Whoever pulls the lever goes in to the waist.
      props: [coins, railing]
    - name: Goose Court
      seen: Geese in spiked collars glare from their nests, beyond a low fence.
      text: They break the shins of anyone who crosses the fence or is thrown over it. Bread buys one round.
      harm: 1 dodge
      shape: yard
      spot: behind the keeper’s fence
      nook: in the gander’s nesting box
      ploy: Open the fence as <foe> passes, and the geese lay siege for two turns. They start with whoever opened it [harm 1 dodge].
      props: [bird, nest, railing]
      outer: true
    - name: Coiners’ Gate
      seen: Forgers’ hands are nailed above an arch, flexing. They lean away from the porter’s brazier.
      text: They throttle whoever passes under the arch, unless that person is holding up a flame.
      harm: 2 endure
      shape: tee
      spot: beside the porter’s brazier
      nook: in an alcove under the arch
      ploy: Prise one down, and it will creep off and steal one thing from <foe>. From then on it lives in your sleeve.
      props: [arch, fire]
      outer: true
    - name: Quicksilver Room
      seen: A pool of quicksilver trembles under an air shaft. The walls are scrawled with nonsense.
      text: Splashing or falling in it raises fumes, which bring fits to everyone near. The air under the shaft stays clean.
      harm: 2 resist
      shape: lake
      spot: under the fresh-air shaft
      nook: on a pedestal in mid-pool
      props: [pool]
    opportunity:
    - name: Sweepings Shed
      seen: Old aprons smoulder in a pit, for their gold dust. A tin shows among the embers.
      text: The ash is a crust over live coals [harm 2 dodge], so rake or douse it. Somebody’s tin holds <treasure>.
      shape: chamber
      spot: beside the ash bins
      nook: under a heap of aprons
      props: [clothes, fire]
      outer: true
    - name: Trial Chamber
      seen: A chest with three locks stands on the jury’s table. Its hinges are on the outside.
      text: Each lock hides a poisoned needle [harm 2 endure]. Nobody thought about the hinges. Inside is <treasure>.
      shape: apse
      spot: beside the jury’s table
      nook: under the judge’s chair
      props: [chest, table]
    - name: Bullion Vault
      seen: Gilded lead bars are stacked to the roof, to reassure visitors. A casket is wedged underneath.
      text: Dragging it out topples the stack [harm 3 dodge], and unstacking takes two turns. It contains <treasure>.
      shape: cross
      spot: between the gleaming stacks
      nook: on the bottom pallet
      props: [coins, crates]
    - name: Plate Counter
      seen: Heirlooms wait on a counter to be melted. One parcel sits alone on the scales.
      text: If the pan rises, a spiked grille falls on the taker [harm 2 dodge]. Swap an equal weight for <treasure>.
      shape: ell
      spot: in front of the counter
      nook: inside a silver wine cistern
      props: [scales, table, pots]
      outer: true
    - name: Warden’s Garden
      seen: A tree with copper leaves grows under glass. One fat pod hangs at the top.
      text: The leaves slice climbers [harm 1 dodge], and fall like knives if shaken. A long pole hooks down <treasure>.
      shape: octagon
      spot: on the gravel walk
      nook: behind the watering cans
      props: [tree, coins]
      outer: true
    - name: Cabinet of Errors
      seen: Misstruck coins fill twelve drawers. A two-headed brass dog lies against the thirteenth.
      text: The dog [threat 3 armour 1] bites, unless both heads are set quarrelling over one titbit. That drawer holds <treasure>.
      shape: closet
      spot: by the magnifying stand
      nook: in the lowest cupboard
      props: [coins, shelves]
    - name: Wagon Bay
      seen: An armoured coach stands on blocks. Inside sits a skeleton, with a crossbow and a parcel.
      text: He shoots [threat 2 armour 2] anyone who tries the door. Given a signed receipt, he hands out <treasure>.
      shape: yard
      spot: on the loading platform
      nook: under the driver’s box
      props: [cart, bones]
      outer: true
    - name: Forger’s Cell
      seen: Beyond a plank bed, a strongbox is superbly painted on the wall. Its handle casts a real shadow.
      text: The floor before it is painted canvas, over a pit [harm 2 dodge]. The handle opens a niche holding <treasure>.
      shape: chamber
      spot: beside the plank bed
      nook: under a loose flagstone
      props: [painting, bed]
    normal:
    - A corridor floored with gratings, to catch what boots carry.
    - Twin staircases, one for gold and one for copper.
    - Trolley rails, with a silver gleam in the joints.
    - A passage of peepholes, each with a painted eye.
    - Six doors in a row, all wedged open for convenience.
    - A caged footbridge over the counting floor.
    - An arcade paved with the coins of conquered countries.
    - A round tunnel with a milled edge.
    blocked:
    - text: A time lock holds the door until Monday. Advance it with the clock key (<at>), or drill for two turns.
      key: A clock key hangs inside a calendar with no weekends.
    - text: The turnstile takes only a coin never issued. Insert the pattern piece (<at>), or squeeze through, clipped [harm 1 dodge].
      key: Framed on the wall is a sevenpenny piece, the only one.
    - text: Spilled silver has welded a door shut. Cut it with the cold chisel (<at>), or ruin an axe.
      key: Someone has been opening oysters with a cold chisel.
    - text: A floor balance drops a gate on any weight. Hang the counterpoise (<at>), or cross in your underclothes.
      key: A brass weight, stamped ONE VISITOR, serves as a footstool.
    - text: The grille wants the Warden’s thumb. Press on a wax copy (<at>), or force it and set off every bell.
      key: Among some candle ends is a very lifelike wax thumb.
    - text: A hot flue crosses the crawlway. Wear the melter’s mitts (<at>), or blister both palms [harm 1 endure].
      key: Enormous felted mitts are keeping a teapot warm.
    hidden:
    - text: A tunnel dug by robbers, who missed the vault by a yard.
      clue: A flagstone has a chisel point sticking up through it.
    - text: The Warden’s spying passage, behind a giant plaster penny.
      clue: The head on a huge plaster coin has a peephole eye.
    - text: A coin chute, wide enough for anyone who breathes out.
      clue: Dropped pennies all roll to one crack in the wall, and vanish.
    - text: The dust flue, with rungs for the boy who scrapes it.
      clue: Small glittering footprints lead to an iron soot hatch.
    - text: A safe with no back, which the staff use as a short cut.
      clue: The paving in front of one wall safe is worn hollow.
    - text: An embezzler’s doorway, bricked up with painted gingerbread.
      clue: Mice have been eating the masonry.
    entrances:
    - On the first of the month, a hatch opens to receive worn-out money.
    - Pay with a bad coin anywhere nearby, and you are marched in by the side door.
    - Any smoke sets the fire doors unbolting themselves, for exactly one turn.
    extras:
    - A bad penny turns up <nook>. However it is spent or lost, it returns within the hour, along with anything tied on.
    - The official biter sits <spot>, with one tooth left. She can name any metal, poison or pedigree, and charges in soup.
    - An apprentice stands very straight <spot>, clinking when he hiccups. He will guide you if you carry him past the guards.
    - Coins for the eyes of the dead are bagged <nook>. Wear a pair, and you see who has died in each room.
    - An alchemist waits <spot> with a cartload of real gold, which the mint has refused. He would trade it for lunch.
    wandering:
    - A sweeper [threat 1] wants the gold dust off your clothes, and has brought a wire brush.
    - Two guards [threat 2 armour 1], each ordered to watch the other, compete to arrest you.
    - A red-hot sixpence comes bowling along, and drops into somebody’s boot [harm 1 dodge].
    - A teller [threat 1] has reached eighty thousand and six, and flies at whoever mentions a number.
    - A gilded rat [threat 2 armour 2], worth more than you are, expects you to give way.
    - A trolley of copper ingots rumbles down on you, with a clerk running behind [harm 2 dodge].
    - The mint’s mastiff [threat 3], trained to smell pockets, pins the first person who has any.
    - <name>, a forger on a study visit, slips you some samples and calls the guard.
    - A hanged coin-clipper’s ghost [threat 2] comes with shears, to take a little off your edges.
    - A thief-trap mistakes you for somebody, and drops its grille [harm 2 dodge].
    loot:
    - a gold piece of a queen who reigned for one afternoon [worth 3]
    - a touchstone, which squeaks against anything counterfeit [worth 2]
    - a penny that always lands on its edge [worth 1]
    - a set of crystal weights, the smallest too small to see [worth 2]
    - the realm’s one true ounce, in a velvet case [worth 4]
    - a stocking full of silver clippings, a lifetime’s work [worth 2]
    - an engraver’s needle, which cuts steel like cheese [worth 3]
    - a purse that screams in any hand but its owner’s [worth 2]
    - a roll of medals for a victory that went the other way [worth 2]
    - a sweeper’s wig, heavy with thirty years of gold dust [worth 3]
    gates:
    - text: Two grilles enclose the passage. Opening either slams the other on whoever is under it [harm 2 dodge].
      ways: Pass through one at a time, wedge both with ingots, or climb up and unhook the chain.
    - text: A brass searcher [threat 3 armour 2] bars the way, and shakes anyone carrying metal upside down.
      ways: Throw your metal past it, muffle everything in wax, or keep it busy with a bag of nails.
    - text: A gutter of molten copper, four yards wide, has overflowed across the way [harm 3 dodge].
      ways: Dam it with casting sand, chill a crust with water, or swing over on the ladle hoist.
    - text: Blank-cutting punches hammer down all along this passage, the only way through [harm 2 dodge].
      ways: Learn their rhythm and dance it, cut the drive belt, or feed them something too hard to bite.
    upheavals:
    - verb: sound the robbery alarm
      control: A cord <spot>, marked THIEVES, works all the mint’s grilles.
      text: Until the next step, a grille drops behind anyone who runs along a path. It stops pursuit, and strikes whoever follows closely [harm 2 dodge].
    - verb: empty the coin chutes
      control: A brass lever <spot> opens every chute of unstamped blanks.
      text: Until the next step, metal discs cascade along all paths. Waders are bruised and loud [harm 1 dodge]; anyone on a tray toboggans past.
    - verb: vent the acid flues
      control: A green-crusted wheel <spot> turns the acid flues indoors.
      text: Until the next step, fumes fill the paths, burning uncovered throats [harm 1 endure]. Any lock, chain or armour left there rots through.
