frames:
  gaol:
    about: A gaol, a ruined prison or jail with cells, dungeons, a treadwheel and a gallows.
    scale: place
    setting: masonry
    biomes: [gallows-road, lazar-house, rookery]
    names:
    - Blackgate Gaol
    - Fetter Hold
    - The County Stone
    openings:
    - This gaol held people until the judge should come. One winter the turnkeys fled, and took the keys.
    - Prisoners built this gaol from the inside. The last of them set the bars in his own window.
    - Fever killed more in this gaol than the rope did. At last it took the judge, and half a jury.
    - The town that this gaol served is gone. Its walls were the only ones built to last.
    - Children were born in this gaol, to mothers under sentence. Many grew old there, and never saw the road.
    - Carters still whip up their horses to pass this old gaol. Hands used to reach from its gratings.
    doors:
    - A nail-studded wicket opens <spot>, under the carved fetters of a gaol.
    - Steps go down <spot>, by which the sentenced were taken to the gaol.
    feature:
    - name: Turnkeys’ Lodge
      seen: Empty hooks hang over a high desk. A measuring post is notched, from a child’s height upward.
      text: The register describes every prisoner’s face and marks. A spyhole behind the desk shows the whole of the next path.
      shape: chamber
      spot: behind the high desk
      nook: in the desk’s well
      props: [desk, book, chains]
      outer: true
    - name: Airing Yard
      seen: A ring is trodden into the cobbles. The walls are so high that no sun reaches it.
      text: A drainpipe climbs to a ledge, twenty feet up. Someone lying there sees the whole yard, and is not seen.
      shape: yard
      spot: in the trodden ring
      nook: under a loose cobble
      props: [pipes, well]
      outer: true
    - name: Common Ward
      seen: Rotten straw covers a sloping floor. Names are cut into every stone that a hand can reach.
      text: A pipe runs along the wall. Tapping on it is heard in every location, and the code is scratched alongside.
      shape: hall
      spot: on the high side
      nook: deep in the straw
      props: [hay, pipes, chains]
    - name: Condemned Pew
      seen: Boxed seats face a pulpit, each blind to the next. One black pew has a coffin in it.
      text: Each box bolts from outside, and holds one person. The coffin is empty. The condemned were made to kneel by it.
      shape: apse
      spot: below the pulpit
      nook: inside the coffin
      props: [benches, coffin, altar]
    - name: Fetter Forge
      seen: An anvil stands at ankle height. Fetters hang in order of weight, down to a very small pair.
      text: There are rivets and charcoal. In a turn, any chain can be made into a tripline, a leash or a bar for a door.
      shape: chamber
      spot: beside the low anvil
      nook: in the quenching tub
      props: [anvil, chains, furnace]
      outer: true
    - name: Visiting Grates
      seen: Two rows of bars divide the room, a yard apart. Both are worn bright at face height.
      text: A gate in each row bolts from the outer side. Whatever is lured between them can be shut in.
      shape: tee
      spot: on the visitors’ side
      nook: behind the alms box
      props: [railing, benches]
      outer: true
    - name: Watch Hub
      seen: A round booth stands at the centre, slitted on all sides. Cell doors face it in tiers.
      text: Nobody outside can tell whether the booth is occupied. A lever within slams every cell door in this room.
      shape: round
      spot: beside the booth
      nook: under the watcher’s stool
      props: [cage, lamp, railing]
    - name: Oakum Shed
      seen: Heaps of tarred rope lie along the benches, half picked to shreds. The shreds are brown with blood.
      text: Sixty feet of the rope is sound. The rest catches at a spark, and makes thick black smoke.
      shape: gallery
      spot: between the benches
      nook: in a heap of oakum
      props: [ropes, benches, scales]
      outer: true
    danger:
    - name: Hanging Shed
      seen: A beam crosses the room, above a chalked square of boards. A lever stands half over.
      text: The boards fall open under any weight, above a twelve-foot pit. Pushing the lever home locks them.
      harm: 2 dodge
      shape: chamber
      spot: by the chaplain’s step
      nook: behind the sandbag
      props: [gallows, pit]
      outer: true
    - name: Treadwheel
      seen: The way lies along the steps of a long wooden drum. Its brake has rotted off.
      text: The drum spins under a walker, and drags legs into the gap. A bar through the spokes holds it.
      harm: 2 dodge
      shape: gallery
      spot: on the overseer’s platform
      nook: behind the counting dial
      props: [wheel, railing]
    - name: Fever Ward
      seen: Blankets lie in rows, with shapes beneath them. The wool seems to shift, though nothing under it does.
      text: The blankets are alive with lice, which carry gaol fever to anyone who touches one. The middle aisle is bare.
      harm: 2 endure
      shape: nave
      spot: in the bare aisle
      nook: behind a vinegar pail
      props: [bed, bones]
    - name: Press Yard
      seen: A door hangs level on a chain, loaded with iron weights. The stones beneath it are hollowed.
      text: A ratchet with one tooth holds it. It drops on whoever passes under and brushes the chain.
      harm: 3 dodge
      shape: yard
      spot: against the yard wall
      nook: behind the spare weights
      props: [chains, machine]
      outer: true
    - name: Water Cell
      seen: Steps lead down through a cell with a pump in it. The tide line is on the ceiling.
      text: Weight on the lowest step shuts both doors, and lets in water. Steady pumping opens them after a turn.
      harm: 2 endure
      shape: shaft
      spot: on the upper landing
      nook: behind the pump
      props: [pool, pipes, stairs]
    - name: Dark Cells
      seen: Low doors stand open along one side. No light goes into them, however close it is held.
      text: Whoever enters one lives through a month alone, in a moment. The passage outside is harmless.
      harm: 2 resist
      shape: gallery
      spot: in the warder’s recess
      nook: behind a food hatch
      props: [cage, chains]
    - name: Iron Landing
      seen: A railed walk spans a lower floor. Rust sifts from its bolts, and the net below has rotted.
      text: It tears from the wall under more than two people, or any fight.
      harm: 2 dodge
      shape: chasm
      spot: on the stone stairhead
      nook: behind a lamp bracket
      props: [bridge, railing, nets]
    - name: Dead Man’s Walk
      seen: Initials are cut along the wall, above a row of flagstones. One is ringed with white, and rocks.
      text: The hanged lie beneath, in quicklime. That flag tips a walker in to the thigh.
      harm: 1 endure
      shape: ell
      spot: under the initials
      nook: behind a lime barrel
      props: [graves, barrels]
      outer: true
    opportunity:
    - name: Debtors’ Side
      seen: A debtor starved in this cell, and still sits at its table. One hand covers a small bundle.
      text: He [threat 2] fights a thief, but yields to anyone who swears to find his daughter. He kept for her <treasure>.
      shape: chamber
      spot: by the curtained bars
      nook: under the carpet
      props: [table, rug, bones]
    - name: Unfinished Tunnel
      seen: A stone has been drawn from the wall. A string leads into the hole, past torn fingernails.
      text: The tunnel falls on anyone who crawls it [harm 2 endure]. Drawn gently, the string brings a bundle with <treasure>.
      shape: closet
      spot: beside the plank bed
      nook: behind the water jar
      props: [rubble, bed]
    - name: Hangman’s Room
      seen: Dead people’s coats hang in rows, ticketed for sale. One hangs heavily, and its collar is wet.
      text: Its dead owner [threat 2] throttles whoever takes it, unless a prayer is said first. The hem is sewn round <treasure>.
      shape: ell
      spot: between the rows of coats
      nook: behind a box of shoes
      props: [clothes, ropes]
      outer: true
    - name: Evidence Store
      seen: Knives, cups and pillows lie on shelves, each labelled. A wire runs from the one locked box.
      text: The wire fires a crossbow [harm 2 dodge], unless it is unhooked. Someone hanged for stealing what is inside, <treasure>.
      shape: chamber
      spot: at the clerk’s counter
      nook: behind a labelled cradle
      props: [shelves, chest]
    - name: Thirst Pit
      seen: A grating covers a bottle-shaped pit. Far down, a chained skeleton still reaches upward.
      text: The air at the bottom stuns [harm 2 endure]. A noose on a line would lift what he offered for water, <treasure>.
      shape: shaft
      spot: beside the grating
      nook: under the windlass
      props: [pit, bones, railing]
    - name: Poisoner’s Cell
      seen: Flowers are painted on every wall, in colours still wet. One painted vase stands out from the plaster.
      text: The paint kills through the skin [harm 2 endure]. Chipped away with a tool, the vase gives up <treasure>.
      shape: turret
      spot: in the middle of the cell
      nook: under the paint pots
      props: [painting, bed]
    - name: Dog Run
      seen: Chains lead into a row of kennels. A prisoner’s bundle lies where he dropped it, within their reach.
      text: Two dead mastiffs [threat 2] still run to the ends of their chains. A long pole would recover <treasure>.
      shape: yard
      spot: beyond the chains’ reach
      nook: in a feeding trough
      props: [chains, hut, sacks]
      outer: true
    - name: Whipping Post
      seen: A post stands in a drain-cut floor, with its cuffs open. A purse hangs from the top.
      text: Whoever touches the post feels every stroke given there [harm 2 resist]. A blade on a pole can safely cut down <treasure>.
      shape: octagon
      spot: by the magistrate’s step
      nook: under the drain cover
      props: [columns, chains]
      outer: true
    normal:
    - A passage of cell doors, each with its hatch down.
    - Dragged chains have cut a groove along the floor.
    - Steps of uneven height, too tall for fettered legs.
    - Five gates in thirty feet, all rusted open.
    - A caged walk, with slots for watchers above.
    - Tally marks run along the wall, in changing hands.
    - The whitewash is rubbed away at shoulder height, both sides.
    - A tunnel so narrow that an escort must walk behind.
    blocked:
    - text: A gate of inch bars is locked. Use the great key (<at>), or dig out a hinge for two turns.
      key: A key as long as a forearm hangs from a torn belt.
    - text: A chain is riveted across the door. Cut it with the file (<at>), or hammer it and be heard.
      key: A file is hidden in the spine of a prayer book.
    - text: A dead turnkey [threat 2 armour 1] lets no prisoner pass. Show him the gaol token (<at>), or fight.
      key: A lead token is stamped DISCHARGED DEAD.
    - text: A wall topped with glass divides the way. Throw the mattress over (<at>), or climb [harm 1 endure].
      key: A horsehair mattress is rolled, and tied for carrying.
    - text: Rioters burned this stair. Hang the blanket rope (<at>) from its stump, or drop [harm 2 dodge].
      key: Strips of blanket have been plaited into thirty feet of rope.
    - text: A spiked roller spins above a half gate [harm 2 dodge]. Pin it with the crowbar (<at>).
      key: A crowbar has been made from a bed leg.
    hidden:
    - text: A gap behind a stone, mortared with clay and ash.
      clue: The joints of one stone crumble at a touch.
    - text: The hangman’s private stair, behind a cupboard.
      clue: A black hood is caught in the back of a cupboard.
    - text: An informer’s door, which looks like part of a cell.
      clue: One plank bed has hinges, and has never been slept on.
    - text: The chute by which the dead were removed.
      clue: Lime dust leads to a low iron flap.
    - text: A warm-air flue, widened over many years.
      clue: The rivets of one vent are only blackened clay.
    - text: A crawl above the ceilings, from cell to cell.
      clue: Bare footprints go up a corner, on both walls.
    entrances:
    - Wives wore a path to one low grating, and one of them loosened it.
    - The dead cart’s gate falls off its pins at the clock’s second step.
    - A rope of rags still hangs from the wall, ten feet short of the ground.
    extras:
    - A set of picks, ground from spoons, is hidden <nook>. They will open two locks before they break.
    - A petition lies <spot>, signed with sixty thumbprints. It begs for the dead to be removed.
    - A figure of rags and clay lies <spot>, with real hair. By lantern light it passes for a sleeper.
    - A plan of the gaol is pricked on a shirt <nook>. It shows one Hidden path.
    - A cradle stands <spot>, made from a cell’s bed. A small fetter lies in it.
    wandering:
    - A hanged man [threat 2] walks with the hood still on, feeling for the witness who lied.
    - Two scrap thieves [threat 1] are sawing out bars, and will kill to avoid being reported.
    - <name>, who was born here [threat 0], has come back to find a mother’s grave.
    - A thief-taker [threat 3 armour 1] takes the party for runaways, and kills those whom he catches.
    - Gaol rats [threat 1], which have never feared people, have learned to eat the living.
    - An iron gate swings shut of its own weight, on whoever is last [harm 2 dodge].
    - A dead warder [threat 2 armour 1] tries every door, and clubs anyone who meets his eye.
    - The stench of the old fever rolls down the passage [harm 1 endure].
    - A bloodhound [threat 2], grey with lime, takes up the scent of whoever has run from something.
    - A bell tolls eight, and each of you feels a cord tighten [harm 1 resist].
    loot:
    - a highwayman’s silver spurs, promised to the hangman [worth 2]
    - a silver locket, given up at the foot of the gallows [worth 1]
    - a ship carved from bones, over nineteen years [worth 2]
    - a hand of glory, with one finger left to burn [worth 3]
    - a forger’s copy of the royal seal, for which he lost both hands [worth 2]
    - a traitor’s diamond, meant for the headsman [worth 4]
    - a map to a robber’s hoard, tattooed on a square of skin [worth 3]
    - a judge’s black cap, whose wearer is always believed [worth 3]
    - a bag of pennies, rubbed smooth and engraved with farewells [worth 1]
    - a confession to a murder for which another man hanged [worth 3]
    gates:
    - text: Two gates are geared so that one shuts as the other opens, hard [harm 2 dodge].
      ways: Leave someone at the crank, jam the gears halfway, or lift off the chain.
    - text: Grey arms [threat 2] reach from the hatches on both sides, and meet in the middle.
      ways: Crawl beneath them, give each some bread, or shut the hatches one by one.
    - text: A dead chain gang [threat 2] shuffles back and forth, filling the passage.
      ways: Fall in and keep step, call a halt like an overseer, or hook their chain to the wall.
    - text: Mantraps have been set from wall to wall, under rotten straw [harm 2 dodge].
      ways: Spring them with a pole, burn off the straw, or walk on a fallen door.
    upheavals:
    - verb: ring for lock-up
      control: A bell pull <spot> is joined to the bolts of every gate.
      text: Until the next step, a barred gate closes every path. Squeezing over the top takes a minute, and tears the skin [harm 1 endure].
    - verb: open the scouring cistern
      control: A wheel <spot> empties the roof cistern, for washing down the wards.
      text: Until the next step, limewater sluices along every path [harm 1 dodge]. Whoever crosses one leaves white prints.
    - verb: beat the riot alarm
      control: An iron sheet hangs <spot>, dented by a warder’s staff.
      text: Until the next step, the noise of an old riot fills the gaol. Slates fly on every path [harm 1 dodge], and no order can be heard.
