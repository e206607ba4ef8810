frames:
  caravanserai:
    scale: place
    setting: masonry
    biomes: [bone-market, ash-baths]
    names:
    - The Inn of Sixty Arches
    - Halfway to Everywhere
    - The House of Three Nights
    openings:
    - Six desert roads meet at this walled inn. Any traveller may stay three nights, unasked and unharmed.
    - The caravanserai has one gate, one well and stabling for a thousand camels. Every language is mispronounced here.
    - A widow built this great inn where her son died of thirst. Its lamp can be seen two days away.
    doors:
    - Camel bells sound from an archway <spot>, which opens on the court of a caravanserai.
    - Sand blows from a curtain <spot>. Behind it is a great inn on the desert road.
    words:
      worker: a camel-puller
      horn: a caravan master's ram's horn
      food: a tray of pistachio pastries
      garb: an envoy's robe of honour
      tool: an iron tent mallet
      light: a pierced brass lamp
      animal: a big-eared desert fox
    feature:
    - name: Great Court
      text: Bread and salt stand on a pillar. Any two who share them cannot harm each other for three days.
      spot: under the mulberry tree
      nook: behind a mounting stone
      ploy: Trick <foe> into taking a bite of yours, and you are safe. You are equally bound, and must defend your fellow guest.
      props: [columns, tree, table]
      outer: true
    - name: Coffee Arcade
      text: A storyteller's cushion sits on a dais. Nobody can walk away from a tale begun there until it ends.
      spot: on the listeners' carpets
      nook: under the dais
      ploy: Start one within earshot of <foe>, and your friends have until your invention fails. A poor ending gets you stoned.
      props: [rug, pots, fire]
    - name: Message Wall
      text: Notes in thirty scripts flutter from the mortar. Each creeps along towards the person it is meant for.
      spot: on the letter-writer's step
      nook: in a gap between bricks
      ploy: Post a summons in any name, and <foe> will receive it and believe it. A true message, badly needed, falls to make room.
      props: [shelves, desk]
      outer: true
    - name: Wind Tower
      text: Shutters overhead catch each of the eight winds. Pull a cord, and that one comes down, with its gossip.
      spot: on the cool tiled floor
      nook: behind the water jars
      ploy: Let in the south wind, and blown sand will blind <foe> wherever there is a window. It gets into all your food and locks.
      props: [tower, ropes, pots]
    - name: Camel Lines
      text: Couched camels chew in rows. They have been everywhere, and will nod or spit in answer to questions.
      spot: on the fodder bales
      nook: under a pack saddle
      ploy: Tell them that <foe> called them ugly, and one will kneel on the offender. They find out the truth, and never forget a face.
      props: [stalls, hay]
      outer: true
    - name: Steam Bath
      text: Clothes are left at the door, and rank with them. In the steam, no one can be recognised.
      spot: on the warm marble slab
      nook: in the towel chest
      ploy: Sit down beside <foe> here, and you will be confided in like any stranger. Your weapons wait outside, where things get stolen.
      props: [tub, pool, columns]
    - name: Changers' Booths
      text: Scales on these counters will exchange anything at the day's rate, including years, languages and good looks.
      spot: beside the rate board
      nook: beneath a folding counter
      ploy: Buy the mother tongue of <foe>, and plead in the accents of home. The price today is your own.
      props: [stalls, table]
      outer: true
    - name: Star Roof
      text: The night sky is inlaid in this terrace. Stand on a star, and you see the road beneath it.
      spot: among the sleeping mats
      nook: under the parapet bench
      ploy: Find the star over <foe>, and watch every move from above. Dawn will seem to you, for a week, like going blind.
      props: [rug, telescope]
    danger:
    - name: Step Well
      text: Flights descend to green water, each steeper than it looks. Below the chalk line, the steps tip you forward.
      spot: on the topmost landing
      nook: in the lowest lamp niche
      ploy: Rub out the line and redraw it lower, and <foe> will take a long tumble. So may the next child sent for water.
      props: [well, stairs]
    - name: Mirage Gate
      text: This arch shows palms and a lake, but birds avoid it. Step through, and you are miles from water.
      spot: in the gatekeeper's recess
      nook: just beyond the threshold
      ploy: Stroll towards it, praising the view, and let <foe> go first. Somebody decent will have to go out afterwards with a waterskin.
      props: [columns, sand, tree]
      outer: true
    - name: Pepper Store
      text: Burst sacks have reddened the air, and the cat is weeping. One quick movement raises a choking cloud.
      spot: behind a wetted curtain
      nook: under the split sacks
      ploy: A sack swung at <foe> ends any fight, speech or spell. The swinger is out of action for just as long.
      props: [sacks, curtain]
    - name: Slipper Porch
      text: Travellers' boots stand in rows, and some are rustling. Scorpions pour from any that is knocked over.
      spot: on the high stone bench
      nook: behind the tallest boots
      ploy: Present <foe> with a handsome pair. To be polite, you must carry them in your arms the whole way.
      props: [rack, benches]
      outer: true
    - name: Fourth-Night Room
      text: Guests who overstay are moved here. Sand runs from the ceiling once you sit, and the door begins closing.
      spot: on the porter's mat
      nook: under the half-buried divan
      ploy: Show <foe> to the best room, and insist on a rest. A good host sits down first, and has farther to the door.
      props: [sand, bed]
    - name: Stranger's Stall
      text: Donkey prints enter one stall, and bare footprints leave. Something inside calls your name, and mauls whoever answers.
      spot: beside the lamp at the entry
      nook: in the stall's manger
      ploy: Teach it the name of <foe>, and it will call all night in a loved voice. It wants another name for afterwards.
      props: [stalls, bones, hay]
      outer: true
    - name: Bottle Cellar
      text: Lead-sealed jars mutter on the racks. Footsteps walk them towards the edge, and each holds a furious whirlwind.
      spot: on the felted bottom step
      nook: behind the rocking jars
      ploy: Break one, and its prisoner will carry <foe> twice round the walls. It has sworn to do worse to whoever frees it.
      props: [pots, shelves]
    - name: Vulture Wall
      text: Bald birds line the parapet, above a clean white heap. They mob anyone who lies down, stumbles or yawns.
      spot: under the cane awning
      nook: among the picked ribs
      ploy: Hang a strip of old meat on <foe>, and they will not wait for the formalities. Your hands will smell just as tempting.
      props: [bones, nest]
      outer: true
    opportunity:
    - name: Unclaimed Bales
      text: Goods wait twenty years for their owners. Search all the labels for one expiring today, and claim <treasure>.
      spot: between the dusty bales
      nook: under a rotted tarpaulin
      props: [sacks, crates]
      outer: true
    - name: Carpet Loft
      text: One rolled carpet is chained down, and flinches. Calm it like a horse, and it unrolls from round <treasure>.
      spot: on a stack of kilims
      nook: inside a rolled runner
      props: [rug, chains]
    - name: Saint's Tomb
      text: Travellers borrow from this tomb, and repay double. Swear to come back within the year, and take <treasure>.
      spot: beside the green railing
      nook: under the tomb's cloth
      props: [coffin, rails, lamp]
      outer: true
    - name: Chess Alcove
      text: Travellers have played one game for a century, a move each. Find the mate, and the board releases <treasure>.
      spot: on the onlookers' divan
      nook: under the cushions
      props: [table, benches]
    - name: Pilaf Kitchen
      text: The common pot has never been emptied. Eat your way to the bottom, with help, and there lies <treasure>.
      spot: by the rice sacks
      nook: behind the bread oven
      props: [cauldron, fire, sacks]
      outer: true
    - name: Ice Dome
      text: Mountain snow is stored under mud and straw. Dig bare-armed, since metal is forbidden, to reach <treasure>.
      spot: on the spiral ledge
      nook: beneath the straw covering
      props: [ice, hay]
    - name: Stork Turret
      text: Storks bring things back from their travels. Offer a frog, at the top of a bad ladder, for <treasure>.
      spot: at the turret's foot
      nook: in last year's nest
      props: [nest, tower, ladder]
      outer: true
    - name: Princess's Litter
      text: A curtained litter sighs, abandoned by its bearers. Carry it once round the room, and out drops <treasure>.
      spot: beside the carrying poles
      nook: under the tasselled canopy
      props: [curtain, throne]
    normal:
    - An arcade of sleepers, to be stepped over with apologies.
    - A ramp built for loaded camels, shallow and wide.
    - Flat roofs, joined by a palm trunk.
    - A vaulted lane, lit by star-shaped holes.
    - Blue tiles, with a rill running down the middle.
    - Dyed cloth hangs drying across a narrow yard.
    - Mud-brick stairs, patched with the bones of pack animals.
    - A passage that smells of cardamom, then of goat.
    blocked:
    - text: A camel has sat down in the archway. Show it the apricots (<at>), or climb over and be bitten.
      key: Dried apricots are threaded on a string, like prayer beads.
    - text: A dune has moved into the corridor. Lay the reed mats (<at>), or flounder and drink half your water.
      key: Long reed mats are rolled up and marked FOR SOFT GOING.
    - text: Lettered rings lock the merchants' door. Spell the word (<at>), or force it and be branded a thief.
      key: A forgetful merchant has embroidered his password on a slipper.
    - text: A cobra has settled on the step. Play the gourd pipe (<at>), or jump and trust your ankles.
      key: A snake charmer's pipe has been left in pledge for a bill.
    - text: The sun has made a brass-paved court too hot to cross. Take the canopy (<at>), or blister your feet.
      key: Four poles and a fringed canopy are stacked like a dead spider.
    - text: Two caravans' loads are jammed in the way. Show the warden's baton (<at>), or tip every porter twice.
      key: The yard warden's ivory baton is propping a shutter open.
    hidden:
    - text: An underground water channel, with a ledge for those who clean it.
      clue: A blind white fish flaps beside a crack in the paving.
    - text: A doorway behind a hanging carpet, whose pattern is a plan of it.
      clue: One wall carpet has a worn path woven into it.
    - text: A screened gallery, built so that a queen could pass unseen.
      clue: Rose scent drifts from a lattice with no room behind it.
    - text: The older inn, buried beneath this one, entered through an oven.
      clue: One bread oven is cold, and has a handrail.
    - text: A toll-dodgers' hole, plugged with a bale of the same brown as the wall.
      clue: Part of the mud wall has a shipping label.
    - text: Palm-wood pegs up the back of a pillar, and a gap above.
      clue: A monkey vanishes behind a pillar, and reappears far overhead.
    entrances:
    - After dark, a wicket called the Needle admits anyone who leaves all baggage outside.
    - Call out that you are thirsty, and by law a ladder must be let down.
    - By the clock's second step, blown sand has made a ramp to the roof.
    extras:
    - A blind guide sits <spot>, tasting sand. Give him a pinch from your boot, and learn where you are going wrong.
    - A waterskin is stowed <nook>. It is always full for other people, and dry for whoever owns it.
    - A merchant weeps <spot>, having carried ice skates across the desert on bad advice. He will swap them for any sound idea.
    - A dream-seller has spread her cloth <spot>. She buys last night's for a copper, and has one about you from a stranger.
    - Hidden <nook> is a folded patch of shade, big enough for three. It wears thin if used at night.
    wandering:
    - A water seller clashes his cups, and looks pointedly at your lips.
    - Three astronomers ask whether you have seen a star go by.
    - A small dust devil goes from door to door, seeking its caravan.
    - An ambassador's giraffe looks in from above, chewing a stolen sandal.
    - Two traders haggle silently, their hands hidden in one sleeve.
    - A sunburnt man walks in from the sands, asking which year this is.
    home:
      trouble: bailiffs
      titles:
      - Every Drop
      - The Desert Calls Its Loan
      - Three Hundred Years of Water
      opening: The founder of this inn borrowed its well from the desert, for three hundred years. The term ended at noon. The desert's bailiff has come to recover every drop, including what has been drunk, and six hundred guests are inside.
      signs:
      - Water jars stand <spot>, sealed with the print of a lizard's foot.
      - A melon has been left <nook>, seized already, and light as paper.
      - A mule stands <spot>, dry as a basket. The wind whistles through it.
      - A mother has hidden one wet cloth <nook>, for the baby.
      clock:
      - Every cup empties upwards, in a thin bright thread.
      - Your lips split. Nobody in the inn can weep or spit.
      - The debt is collected. Six hundred husks blow about the court.
      want:
        who: Innkeeper Zuleika
        text: Innkeeper Zuleika rations a last jug <spot>, taking none. Send <foe> away, and no inn on the six roads will ever charge you.
      foe:
        who: the Dry Bailiff
        text: The Dry Bailiff measures <spot>, sand running from his cuffs. His touch takes a quart. He honours counterclaims, and the law of guests.
      levers:
      - text: The sweepers' tally is kept <nook>, showing sand in every room for three centuries. Present <foe> with the desert's bill for lodging.
        rumour: Each sweeper, on retiring, takes a knotted cord to <where>.
      - text: A child waits <spot>, her last mouthful in a cup. Let her offer it, and <foe> becomes a guest, who may seize nothing.
        rumour: A little girl at <where> thinks that the sandy man looks thirsty.
      secrets:
      - text: A herdswoman waits <spot>. The well was drawn from under her people's oasis, which died. Whatever <foe> recovers goes back to them.
        rumour: Someone at <where> carries a dead palm shoot, and will not drink here.
      - text: <want> has hidden three notices <nook>. She knew the date, and filled the inn with guests, believing that the desert would never dare.
        rumour: The innkeeper halved her prices last month, after opening something at <where>.
      wandering: Lizards working for <foe> collect the sweat from your brow, in thimbles.
      beyond: The inn's founder spent her last years here, thinking about the day when <foe> would come, and her answer has been handed down.
