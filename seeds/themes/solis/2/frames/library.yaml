frames:
  library:
    about: A library whose books are chained for a reason.
    scale: place
    setting: masonry
    biomes: [drowned-archive, moth-galleries]
    names:
    - The Library in Irons
    - Bishop Ignatz’s Bequest
    - Not to Be Taken Away
    openings:
    - Every book in this library is chained to its shelf. Visitors assume that the reason is thieves.
    - A bishop bequeathed twenty thousand books, and as many chains. On windless nights his library can be heard clinking.
    - No book leaves this library of chains. Scholars come to check one fact, and are buried in the grounds.
    doors:
    - A thin chain is padlocked <spot>. It runs, taut and twitching, to a library.
    - An enormous book lies open <spot>. Steps descend through its pages into a chained library.
    words:
      worker: an under-librarian
      horn: a closing-time whistle
      food: a smuggled seed cake
      garb: a doctor of law’s crimson gown
      tool: a pair of chain cutters
      light: a green-shaded reading lamp
      animal: a paste-fed dormouse
    feature:
    - name: Oath Porch
      seen: A great book lies on a lectern, under the words I WILL KINDLE NO FLAME.
      text: The porters’ bench holds years of confiscated tinderboxes, candles and one rocket. It is heavy enough to bar a door.
      shape: apse
      spot: beside the porters’ bench
      nook: under the lectern
      props: [book, desk]
      outer: true
    - name: Index Hall
      seen: A brass pointing finger, six feet long, hangs from a rail above the index cabinets.
      text: One person can ride the finger across the hall, faster than a run. The drawers pull out to make stairs.
      shape: hall
      spot: between the index cabinets
      nook: in the bin marked Miscellaneous
      props: [machine, rails, shelves]
      outer: true
    - name: Book Wheel
      seen: Twelve open volumes ride an oak wheel, as tall as a watermill’s.
      text: A rider is lifted to the rafters. Spun hard, the wheel flails its books at everyone near [harm 1 dodge].
      shape: round
      spot: beside the wheel’s oak frame
      nook: under the reader’s seat
      props: [wheel, book]
    - name: Biography Bay
      seen: Lives of the great fill deep shelves round a window. The dull ones are the thickest.
      text: Any volume stops an arrow. A person can lie full length behind the generals, and see out between them.
      shape: apse
      spot: in the window bay
      nook: behind the Lives of the Dull
      props: [shelves, window]
    - name: Chain Smithy
      seen: New chains hang round a forge and anvil. The heaviest pattern is labelled Poetry.
      text: There are open padlocks here, and chain enough to shackle anything or to trip a whole doorway.
      shape: ell
      spot: beside the quenching tub
      nook: under the anvil block
      ploy: Snap a Poetry chain on <foe>, who drags the anvil about for a turn. Somebody must get within reach [harm 2 dodge].
      props: [anvil, chains, furnace]
      outer: true
    - name: Bindery
      seen: Empty covers hang over a great screw press. A glue pot mutters beside the sewing frames.
      text: Two turns of the press pin a cloak or a limb. The glue is hot, and can be thrown [harm 1 dodge].
      shape: chamber
      spot: beside the sewing frames
      nook: in the offcuts bin
      props: [book, machine]
      outer: true
    - name: Quarrel Room
      seen: Two huge commentaries face each other from two lecterns, straining at their chains.
      text: They hate only each other. Unhook one, and it flies across the room, flooring whoever stands between [harm 1 dodge].
      shape: octagon
      spot: between the two lecterns
      nook: under the blotting table
      props: [book, desk]
    - name: Reading Room
      seen: Long desks run between benches, under tall blinds worked by one tasselled rope.
      text: The rope drops every blind, and leaves the room dark. Anyone can crawl from end to end beneath the desks.
      shape: nave
      spot: between the long desks
      nook: under a sloping desk
      props: [desk, benches, ropes]
      outer: true
    danger:
    - name: Bestiary Cage
      seen: Books of beasts strain at their chains in an open cage, scoring arcs in the floor.
      text: They bite anyone who steps or is pushed inside an arc. A yard of floor along the wall is unmarked.
      harm: 2 dodge
      shape: round
      spot: outside the widest arc
      nook: under the Book of Serpents
      ploy: Lengthen the Book of Lions’ chain, then call <foe> onto floor that looks safe, to be pinned. Whoever lets out the links gets mauled.
      props: [book, chains, cage]
      outer: true
    - name: Rolling Stacks
      seen: Iron bookcases stand on sloping rails. A very flat hat lies between two of them.
      text: A shove on the top case slams them all together, on anyone in the aisles. The side bay is clear.
      harm: 3 dodge
      shape: hall
      spot: in a bay beyond the rails
      nook: on a shelf halfway in
      ploy: Lead <foe> down an aisle and drop something interesting, and the shelves will clamp shut. The leader must be quick, or very thin.
      props: [shelves, rails]
      outer: true
    - name: Romance Alcove
      seen: A skeleton sits reading among armchairs. Over it leans a tower of ninety sequels.
      text: Jogging the skeleton or its chair brings the sequels down on everyone near. The other armchairs are out of range.
      harm: 1 dodge
      shape: apse
      spot: behind the turned-round armchairs
      nook: in the skeleton’s lap
      props: [bones, book, benches]
    - name: Curse Wall
      seen: Curses against book thieves glow on the plaster, beyond a painted line. The floor there is scorched.
      text: They burn anyone who crosses the line, or is pushed over it. A narrow walk runs behind the line.
      harm: 2 resist
      shape: gallery
      spot: behind the painted warning line
      nook: beneath the brightest curse
      ploy: Tell <foe> that the small print names a treasure, and await the flash. Somebody must first be seen reading it [harm 2 resist].
      props: [sign]
      outer: true
    - name: Errata Cellar
      seen: Sacks of spoiled lead type bulge on a sagging rack, above a floor strewn with letters.
      text: A knock to the rack drops the sacks on all below. The proofreader’s dais runs clear along one side.
      harm: 2 dodge
      shape: chamber
      spot: on the proofreader’s dais
      nook: behind the split sack
      props: [sacks, desk]
    - name: High Shelves
      seen: Ladders climb into darkness, dribbling wormdust. One lies in pieces on the floor.
      text: They snap high up under any adult, dropping the climber on whoever is beneath. The shelves themselves are sound.
      harm: 3 dodge
      shape: turret
      spot: at the ladders’ feet
      nook: on the twentieth shelf
      ploy: Tell <foe> that your treasure is on the top shelf, and await the crash. Something precious must really be glinting up there.
      props: [ladder, shelves]
      outer: true
    - name: Burned Books
      seen: Charred bookcases give off heat, behind shut iron doors. Sand buckets stand in a row.
      text: An old fire still smoulders inside. Opening or bumping a case lets it out on all in front. Sand first makes it safe.
      harm: 2 dodge
      shape: tee
      spot: by the sand buckets
      nook: behind the blackest bookcase
      props: [shelves, fire, sand]
    - name: Dead Languages
      seen: Clay tablets load the shelves round a glass booth. The middle of the floor sags and creaks.
      text: Two people together in the middle go through, with a ton of grammar on top. The edges hold.
      harm: 2 dodge
      shape: cross
      spot: beside the translator’s glass booth
      nook: behind the clay tablets
      props: [shelves]
    opportunity:
    - name: Fines Desk
      seen: A hamper of forfeits stands behind a high desk. A brass scale holds one sealed packet.
      text: Lifting it unbalances the scale, and drops a giant date stamp [harm 2 dodge]. Any equal weight frees <treasure>.
      shape: chamber
      spot: before the high desk
      nook: in the forfeits hamper
      props: [scales, desk, basket]
      outer: true
    - name: Hollow Sermons
      seen: Sixty volumes of sermons face the benches. One, on the top shelf, has a keyhole.
      text: The others preach if touched, stunning the climber off the shelves [harm 1 resist]. Stopped ears will get you <treasure>.
      shape: nave
      spot: on the hassocks
      nook: behind the collected funeral addresses
      props: [shelves, benches]
    - name: Atlas Table
      seen: A great atlas lies open, wet at the coasts. Something gleams under its painted sea.
      text: The monster in the margin [threat 3] seizes any arm, unless lured to another ocean. Shoulder deep lies <treasure>.
      shape: octagon
      spot: beside the globe
      nook: under the map table
      props: [book, table]
    - name: Copyist’s Carrel
      seen: A dead scribe slumps at his desk, green-lipped, with his arms round a green box.
      text: Its paint is poison to bare skin [harm 2 endure], and he always licked his fingers. It contains <treasure>.
      shape: closet
      spot: in the cloister walk
      nook: under the scribe’s desk
      props: [desk]
      outer: true
    - name: Founder’s Tomb
      seen: A stone bishop lies reading on his tomb. Something precious is marking his place.
      text: He fights [threat 3 armour 2] unless given another bookmark first. His own is a wallet holding <treasure>.
      shape: cross
      spot: at the foot of the tomb
      nook: behind the effigy’s stone dog
      props: [coffin, statue, book]
    - name: Great Tangle
      seen: Sixty chains have knotted into a ball above a trolley. A casket is caught in the middle.
      text: Cutting any chain sets the rest lashing [harm 2 dodge]. Two people, agreeing throughout, can work loose <treasure>.
      shape: ell
      spot: beside the shelver’s trolley
      nook: on the trolley’s lower deck
      props: [chains, cart]
      outer: true
    - name: Nursery Corner
      seen: A picture book of wolves lies on the lid of a toy chest, growling softly.
      text: It bites [threat 2] until somebody reads it aloud, doing all the voices. Among the toys is <treasure>.
      shape: chamber
      spot: on the alphabet rug
      nook: in the toy chest
      props: [book, rug, chest]
      outer: true
    - name: Worm Gallery
      seen: A burrow runs through shelves of lacy folios. Something shines beyond a fat white tail.
      text: The bookworm [threat 3] turns on anyone who reaches in, but will leave for fresh paper. It sleeps on <treasure>.
      shape: gallery
      spot: among the lacy folios
      nook: in an abandoned burrow
      props: [shelves, book]
    normal:
    - An aisle where chains stir as you pass.
    - A corkscrew stair, with a dictionary replacing one step.
    - An iron catwalk above the whole of Theology.
    - A corridor of busts, each with finger to lips.
    - Cork matting, laid between walls of unsorted pamphlets.
    - A sliding ladder that rumbles from room to room.
    - A cloister, its pillars pencilled with readers’ opinions.
    - Leather doors that close with a disappointed sigh.
    blocked:
    - text: A wicket admits ticket holders only. Show the dead scholar’s ticket (<at>), or sit a two-turn examination.
      key: A reader’s ticket, valid for life and after, marks somebody’s place.
    - text: Chains are webbed across the arch, padlocked together. Use the chain-keeper’s key (<at>), or squeeze through unarmoured.
      key: The chain-keeper’s tiny key dangles from links meant for an anchor.
    - text: An avalanche of encyclopaedias fills the passage. Rap them into order with the baton (<at>), or scramble [harm 1 dodge].
      key: A shelver’s ebony baton is engraved A TO Z, TWO RAPS.
    - text: The floorboards shriek, and folios dive at any noise. Wear the felt overshoes (<at>), or be battered [harm 1 dodge].
      key: Huge felt overshoes stand in a row, marked FOR VISITORS.
    - text: Two uncut pages, door-sized, bar the aisle. Part them with the paperknife (<at>), or rip them [harm 1 resist].
      key: An ivory paperknife, long as a sabre, pins down some catalogue cards.
    - text: The lock’s instructions are in minute print. Use the reading stone (<at>), or guess, springing its needle [harm 1 endure].
      key: A crystal reading stone makes one dead fly look enormous.
    hidden:
    - text: A bookcase that swings when its dullest title is pulled.
      clue: Drains of the Lowlands, Volume Six, is the only book without dust.
    - text: A footnote, which turns out to have stairs in it.
      clue: A small brass asterisk is set into the floor.
    - text: A book-fetchers’ tunnel behind the shelves, low enough to need kneepads.
      clue: Apple cores have been poked out between the books from behind.
    - text: The censor’s corridor, papered with everything that he cut out.
      clue: A strip of very rude verse protrudes from the panelling.
    - text: A book lift, worked from inside by hauling on a cord.
      clue: A cupboard bears the notice MAXIMUM LOAD, ONE THEOLOGIAN.
    - text: A gap in the numbering, wide enough to walk through sideways.
      clue: The shelfmarks jump from 412 to 414.
    entrances:
    - The donations hatch opens for any book that the library lacks, with its donor attached.
    - At midnight an expelled scholar lowers a rope of bookmarks from her window.
    - At the clock’s first step, a wall gives way under the weight of History.
    extras:
    - A scholar sits <spot>, chained by the ankle, having been catalogued in error. He answers questions if you fill in a slip.
    - A silk bookmark is tucked <nook>. Drop it anywhere, and you can return to that place once, by shutting your eyes.
    - An old washerwoman sits <spot>, halfway through learning her letters. She would pay anything for help with her son’s last note.
    - An escaped pamphlet cowers <nook>, trailing a broken chain. Carry it outside, and it will start a revolution wherever you like.
    - Spectacles have been put away <nook>. Through them, any document shows what its writer nearly said instead.
    wandering:
    - A folio [threat 2] charges by, swinging a yard of shelf on its chain at knee height.
    - Two professors [threat 1], wrestling in silence over one stool, both turn on whoever speaks.
    - A chain-oiler has been generous, and the next stretch of floor is like ice [harm 1 dodge].
    - Silverfish [threat 1] pour up your legs, after your maps and letters.
    - <name> wants a book that was blue and had a horse in, and follows you, loudly.
    - A thief reaches the end of his book’s chain, and is twanged back into you [harm 1 dodge].
    - Two proctors [threat 2 armour 1] levy a fine for noisy boots, and collect it with staves.
    - A reader’s ghost [threat 3], one chapter from the end, fights you for your lamp.
    - A loaded trolley comes round the corner, with all of Law aboard and nobody steering [harm 2 dodge].
    - An unemployed chain [threat 2] slides off a shelf, and tries to attach somebody by the neck.
    loot:
    - a silver page-turner, which finds the place you meant [worth 2]
    - a book of hours no bigger than a walnut, with one extra hour [worth 3]
    - a jewelled cover, from which somebody has stolen the poems [worth 3]
    - the bishop’s reading candle, which gives light without a flame [worth 3]
    - the lost second half of a famous tragedy, in which they all recover [worth 4]
    - a pot of blue ink, ground from real lapis [worth 2]
    - a rasher of bacon, used as a bookmark by a saint, with certificate [worth 1]
    - a pencil that hesitates before writing anything untrue [worth 2]
    - a bag of fines in the coin of six dead kings [worth 2]
    - a librarian’s felt cap, whose wearer cannot cough, sneeze or creak [worth 2]
    gates:
    - text: The catwalk has fallen. Chained books dangle across the gap, four floors up [harm 3 dodge].
      ways: Swing from book to book, lay a shelf across, or climb down through Theology and up again.
    - text: A stone lion [threat 3 armour 2] lies across the way, and pounces on the slightest sound.
      ways: Cross in stockinged feet, set off a noise elsewhere, or read it something long until it sleeps.
    - text: A leak has swollen the books, and the aisle is closing under terrible pressure [harm 2 endure].
      ways: Wedge it with a bench, pull one volume and stand clear, or climb over the top.
    - text: Grey mould furs the whole passage, and puffs spores at a touch [harm 2 endure].
      ways: Damp it down, walk on laid-out atlases with faces covered, or burn it and bring everybody running.
    upheavals:
    - verb: wind in the chains
      control: A capstan <spot> tightens every spare chain in the library.
      text: Until the next step, taut chains cross every path at shin and throat. Runners are felled [harm 2 dodge], so anyone walking cannot be chased.
    - verb: ring for closing time
      control: A bell pull <spot> is labelled CLOSING TIME.
      text: Until the next step, the library is shuttered and dark. Books snap at any light [harm 1 dodge], and whoever goes without is unseen.
    - verb: release the fire sand
      control: A red handle <spot> empties the fire sand stored in the ceilings.
      text: Until the next step, sand pours on every path [harm 1 endure]. It smothers flames, covers tracks, and soon blocks any door that is shut.
