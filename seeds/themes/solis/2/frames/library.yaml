frames:
  library:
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
      text: Readers swear on a lectern to kindle no flame. Any other promise made on it binds too, until sunset.
      spot: beside the porters’ bench
      nook: under the lectern
      ploy: Bring <foe> here to swap promises, and a well-worded one buys safety until sunset. You will be held to yours, comma by comma.
      props: [book, desk]
      outer: true
    - name: Index Hall
      text: A brass finger on a rail points to any subject you name. Asked for anything embarrassing, it also rings.
      spot: between the index cabinets
      nook: in the bin marked Miscellaneous
      ploy: Look up <foe>, and learn one true weakness. The finger then rings, and announces your name and errand to the whole library.
      props: [machine, rails, shelves]
      outer: true
    - name: Book Wheel
      text: Twelve volumes ride a wheel like a watermill’s. Spin it while reading, and you master a trade until lunchtime.
      spot: beside the wheel’s oak frame
      nook: under the reader’s seat
      ploy: Mug up enough law to tie <foe> in knots for two turns. It pushes out something that you knew, such as swimming.
      props: [wheel, book]
    - name: Biography Bay
      text: Lives of the living grow here, a line at a time. Yours are shelved together, and look rather thin.
      spot: in the window bay
      nook: behind the Lives of the Dull
      ploy: Pencil one small act into the life of <foe>, and it happens. The page must be torn from the end of your own.
      props: [shelves, window]
    - name: Chain Smithy
      text: Chains are forged here, and leap at anything bearing a shelfmark. The heaviest pattern is labelled Poetry.
      spot: beside the quenching tub
      nook: under the anvil block
      ploy: Take a chain along and chalk a shelfmark on <foe>, who will be shackled instantly. The other end takes whoever holds the chalk.
      props: [anvil, chains, furnace]
      outer: true
    - name: Bindery
      text: Spare covers hang over the presses. Anything wrapped in one is taken for whatever its title says.
      spot: beside the sewing frames
      nook: in the offcuts bin
      ploy: Wear the cover of A Trusted Friend, and <foe> will take you for one. The glue needs a week to let go.
      props: [book, machine]
      outer: true
    - name: Quarrel Room
      text: Two commentaries have feuded in each other’s margins for centuries. Write any question there, and both answer, one correctly.
      spot: between the two lecterns
      nook: under the blotting table
      ploy: Write that <foe> backs one book, and the other will snap its chain and go to argue for two turns. Afterwards it hounds you.
      props: [book, desk]
    - name: Reading Room
      text: Sunlight slants over long desks. A tasselled rope, when pulled, silences the whole library for a turn.
      spot: between the long desks
      nook: under a sloping desk
      ploy: Pull it, and <foe> can neither call for help nor hear you coming. You cannot warn one another of anything, either.
      props: [desk, benches, ropes]
      outer: true
    danger:
    - name: Bestiary Cage
      text: Books of beasts strain at their chains, scoring arcs in the floor. Step inside an arc, and one bites.
      spot: outside the widest arc
      nook: under the Book of Serpents
      ploy: Lengthen the Book of Lions’ chain, then call <foe> onto floor that looks safe, to be pinned. Whoever lets out the links gets mauled.
      props: [book, chains, cage]
      outer: true
    - name: Rolling Stacks
      text: Iron bookcases glide on rails, slamming shut on anyone who pauses between them. A pressed hat marks the place.
      spot: in a bay beyond the rails
      nook: on a shelf halfway in
      ploy: Lead <foe> down an aisle and drop something interesting, and the shelves will clamp shut. The leader must be quick, or very thin.
      props: [shelves, rails]
      outer: true
    - name: Romance Alcove
      text: A skeleton sits here, one page from the end. Read a line of any romance, and you cannot stop.
      spot: behind the turned-round armchairs
      nook: in the skeleton’s lap
      ploy: Carry off volume one and read <foe> the opening, and you have a captive audience. The reader is lost too, until slapped.
      props: [bones, book, benches]
    - name: Curse Wall
      text: Scribes’ curses against book thieves glow on the plaster. Pass carrying any writing, and your hand starts to wither.
      spot: behind the painted warning line
      nook: beneath the brightest curse
      ploy: Plant a note on <foe>, who will be lamed by the curse when chasing you through. First abandon every map and letter you own.
      props: [sign]
      outer: true
    - name: Errata Cellar
      text: "Misprints swarm out of a split sack. Whatever they settle on loses a letter: a sword becomes a word."
      spot: on the proofreader’s dais
      nook: behind the split sack
      ploy: Carry a handful to <foe>, and every threat becomes a treat for a turn. Some stay behind, and your boots are now boos.
      props: [sacks, desk]
    - name: High Shelves
      text: Ladders climb into darkness, dribbling wormdust. Above the tenth rung they snap under anyone heavier than a child.
      spot: at the ladders’ feet
      nook: on the twentieth shelf
      ploy: Tell <foe> that your treasure is on the top shelf, and await the crash. Something precious must really be glinting up there.
      props: [ladder, shelves]
      outer: true
    - name: Burned Books
      text: Ghosts of burned books fill charred cases, giving off heat. Open one, and its bonfire resumes around you.
      spot: by the sand buckets
      nook: behind the blackest bookcase
      ploy: Carry one to <foe> as a gift, and the blaze will cause a rout. It was the last trace of a poet.
      props: [shelves, fire, sand]
    - name: Dead Languages
      text: A scholar’s note, warning against speech, trails off into squiggles. Talk here, and nobody understands you until tomorrow.
      spot: in the translator’s glass booth
      nook: behind the clay tablets
      ploy: Lure <foe> here and provoke one sound, and every threat or order afterwards is gibberish. You must do the provoking in mime.
      props: [shelves]
    opportunity:
    - name: Fines Desk
      text: A scale weighs excuses against a brass feather. Offer one that it has never heard, and out tips <treasure>.
      spot: before the high desk
      nook: in the forfeits hamper
      props: [scales, desk, basket]
      outer: true
    - name: Hollow Sermons
      text: One of sixty volumes is a box. Wrong choices preach for a turn each. The right one holds <treasure>.
      spot: on the hassocks
      nook: behind the collected funeral addresses
      props: [shelves, benches]
    - name: Atlas Table
      text: The great atlas is wet at the coasts. Distract its sea monster, reach shoulder deep, and you touch <treasure>.
      spot: beside the globe
      nook: under the map table
      props: [book, table]
    - name: Copyist’s Carrel
      text: A scribe died in mid-sentence, and the quill hovers. Supply a satisfying ending, and the quill uncovers <treasure>.
      spot: in the cloister walk
      nook: under the scribe’s desk
      props: [desk]
      outer: true
    - name: Founder’s Tomb
      text: The bishop’s effigy has read one page for centuries. Turn it for him, and he gratefully releases <treasure>.
      spot: at the foot of the tomb
      nook: behind the effigy’s stone dog
      props: [coffin, statue, book]
    - name: Great Tangle
      text: A century of careless reshelving has knotted sixty chains together. Two people, agreeing throughout, could work loose <treasure>.
      spot: beside the shelver’s trolley
      nook: on the trolley’s lower deck
      props: [chains, cart]
      outer: true
    - name: Nursery Corner
      text: A picture book whimpers on a tiny chain. Read it aloud, doing all the voices, and it offers <treasure>.
      spot: on the alphabet rug
      nook: in the toy chest
      props: [book, rug, chest]
      outer: true
    - name: Worm Gallery
      text: A bookworm thick as a bolster blocks its burrow. Feed it something unpublished, and it shifts off <treasure>.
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
    - text: An avalanche of encyclopaedias fills the passage. Rap them into order with the baton (<at>), or scramble and sprain something.
      key: A shelver’s ebony baton is engraved A TO Z, TWO RAPS.
    - text: The floorboards shriek, and folios dive at any noise. Wear the felt overshoes (<at>), or be beaten about the head.
      key: Huge felt overshoes stand in a row, marked FOR VISITORS.
    - text: Two uncut pages, door-sized, bar the aisle. Part them with the paperknife (<at>), or rip them and be cursed.
      key: An ivory paperknife, long as a sabre, pins down some catalogue cards.
    - text: The lock’s instructions are in minute print. Use the reading stone (<at>), or guess and spring its needle.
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
    - A folio drags itself along, with a yard of shelf on its chain.
    - Two professors wrestle in total silence over one stool.
    - A chain-oiler does her rounds, murmuring to each book by name.
    - Silverfish stream by, carrying off the last page of a murder story.
    - A reader asks for a book that was blue, and had a horse in.
    - A thief tiptoes past, unaware how far his prize’s chain will stretch.
