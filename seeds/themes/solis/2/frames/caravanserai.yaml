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
    - Six desert roads meet at this walled inn. The first three nights are free, with no questions asked.
    - The caravanserai has thick walls, sweet water and stabling for a thousand camels. Every language is mispronounced here.
    - A widow built this great inn where her son died of thirst. Its lamp can be seen two days away.
    doors:
    - An archway stands <spot>, hung with camel bells. Through it lies the court of a caravanserai.
    - Sand blows from a little tent <spot>. Inside is a great inn on the desert road.
    words:
      worker: a camel-puller
      horn: a caravan master’s ram’s horn
      food: a tray of pistachio pastries
      garb: an envoy’s robe of honour
      tool: an iron tent mallet
      light: a pierced brass lamp
      animal: a big-eared desert fox
    feature:
    - name: Great Court
      text: Bread and salt stand on a pillar. Any two who share them cannot harm each other for three days.
      spot: under the mulberry tree
      nook: behind a mounting stone
      ploy: Carry some to <foe> and share it, and you are safe. You are equally bound, and must defend your fellow guest against your friends.
      props: [columns, tree]
      outer: true
    - name: Coffee Arcade
      text: A storyteller’s cushion sits on a dais. Nobody can walk away from a tale begun there until it ends.
      spot: on the listeners’ carpets
      nook: under the dais
      ploy: Begin loudly, and <foe> will come and listen until your invention fails. The audience stones any teller who ends badly.
      props: [rug, pots, fire]
    - name: Message Wall
      text: Notes in thirty scripts flutter from the mortar. Each creeps along towards the person it is meant for.
      spot: beside the letter-writer’s step
      nook: under the letter-writer’s desk
      ploy: Post a summons in any name, and <foe> will receive it and obey. A stranger’s true message, badly needed, falls to make room.
      props: [sign, desk]
      outer: true
    - name: Wind Tower
      text: Shutters overhead catch each of the eight winds. Pull a cord, and that one comes down, with its gossip.
      spot: on the cool tiled floor
      nook: behind the water jars
      ploy: Pull for the south wind, and blown sand will blind <foe> for a turn. It also ruins all your food.
      props: [tower, ropes, pots]
    - name: Camel Lines
      text: Couched camels chew in rows. They have been everywhere, and will nod or spit in answer to questions.
      spot: beside the fodder bales
      nook: under a pack saddle
      ploy: Say that <foe> called them ugly, and one will go and kneel on the offender. They will learn the truth, and never forget you.
      props: [hay, manger]
      outer: true
    - name: Steam Bath
      text: Clothes are left at the door, and rank with them. In the steam, no one can be recognised.
      spot: beside the warm marble slab
      nook: in the towel chest
      ploy: Invite <foe> to bathe, and you will be confided in like any stranger. Your weapons wait outside, where things get stolen.
      props: [tub, clothes, chest]
    - name: Changers’ Booths
      text: Scales on these counters will exchange anything at the day’s rate, including years, languages and good looks.
      spot: beside the rate board
      nook: beneath a folding counter
      ploy: Buy the voice that <foe> loves best, and one plea of yours will be granted. The price today is your own voice.
      props: [scales, stalls, coins]
      outer: true
    - name: Star Roof
      text: Stars are inlaid in this terrace. Stand on one, and you look down on the world from its height.
      spot: among the sleeping mats
      nook: under the parapet bench
      ploy: Find the star over <foe>, and you can watch every move from above. Afterwards you are too giddy to fight for two turns.
      props: [rug, benches]
    danger:
    - name: Step Well
      text: Steep flights descend to green water. Below a chalk line the steps tilt, and pitch walkers in headlong.
      spot: on the topmost landing
      nook: on the lowest dry landing
      ploy: Redraw the line lower and lure <foe> down, for a long tumble and a swim. The next water carrier may trust it too.
      props: [stairs, pool]
    - name: Mirage Gate
      text: This arch shows palms and a lake, but birds avoid it. Step through, and you are miles from water.
      spot: in the gatekeeper’s recess
      nook: just beyond the threshold
      ploy: Bring <foe> to admire the view, and step politely aside. The walk back takes three turns, and your own waterskin is snatched in passing.
      props: [arch, tree]
      outer: true
    - name: Pepper Store
      text: Burst sacks have reddened the air, and the cat is weeping. One quick movement raises a choking cloud.
      spot: behind a wetted curtain
      nook: under the split sacks
      ploy: Take a sack and swing it at <foe>, and sneezing ends any fight, speech or spell. The swinger is helpless for just as long.
      props: [sacks, curtain]
    - name: Slipper Porch
      text: Travellers’ boots stand in rows, and some are rustling. Scorpions pour from any that is knocked over.
      spot: on the swept flagstones
      nook: behind the tallest boots
      ploy: Carry off a rustling boot and upend it, to send <foe> fleeing from the room. Expect a sting or two on the way.
      props: [boots]
      outer: true
    - name: Fourth-Night Room
      text: Guests who overstay are moved to this gritty chamber. Sit down, and sand pours from the ceiling, burying you.
      spot: in the porter’s lobby
      nook: under the half-buried divan
      ploy: Show <foe> in and offer a seat, and the sand will hold your guest waist deep. A good host sits first, so be quick.
      props: [sand, bed]
    - name: Stranger’s Stall
      text: Donkey prints enter one stall, and bare footprints leave. Something inside calls your name, and mauls whoever answers.
      spot: under the stable lamp
      nook: in the stall’s manger
      ploy: Teach it the name of <foe>, who will be called here in a loved voice, and mauled. It wants a friend’s name as payment.
      props: [manger, lamp]
      outer: true
    - name: Bottle Cellar
      text: Sealed jars mutter on the racks. Heavy footsteps shake them off, and each frees a whirlwind that breaks bones.
      spot: on the felted landing
      nook: behind the rocking jars
      ploy: Take one along and break it, and the whirlwind will carry <foe> twice round the walls. Then it comes back for whoever freed it.
      props: [pots, bottles]
    - name: Vulture Wall
      text: Bald birds line the parapet, above a clean white heap. They mob anyone who lies down, stumbles or yawns.
      spot: under the cane awning
      nook: among the picked ribs
      ploy: Plant some old meat on <foe>, and the birds will flap over and mob the bearer. Your hands will smell just as tempting.
      props: [bird, bones]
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
      spot: between the stacks of kilims
      nook: behind a rolled runner
      props: [rug, chains]
    - name: Saint’s Tomb
      text: Travellers borrow from this tomb, and repay double. Swear to come back within the year, and take <treasure>.
      spot: beside the green railing
      nook: under the tomb’s cloth
      props: [coffin, railing]
      outer: true
    - name: Chess Alcove
      text: Travellers have played one game for a century, a move each. Find the mate, and the board releases <treasure>.
      spot: behind the onlookers’ divan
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
      spot: on the broad entrance ramp
      nook: on a shelf above the snow
      props: [ice, hay]
    - name: Stork Turret
      text: Storks bring things back from their travels. Climb the bad ladder with a frog, and they will trade <treasure>.
      spot: at the turret’s foot
      nook: in last year’s nest
      props: [nest, tower, ladder]
      outer: true
    - name: Princess’s Litter
      text: A curtained litter sighs, abandoned by its bearers. Carry it once round the room, and out drops <treasure>.
      spot: beside the carrying poles
      nook: under the tasselled canopy
      props: [curtain]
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
    - text: Lettered rings lock the merchants’ door. Spell the word (<at>), or force it and be branded a thief.
      key: A forgetful merchant has embroidered his password on a slipper.
    - text: A cobra has settled on the step. Play the gourd pipe (<at>), or jump and trust your ankles.
      key: A snake charmer’s pipe has been left in pledge for a bill.
    - text: The sun has made a brass-paved court too hot to cross. Take the canopy (<at>), or blister your feet.
      key: Four poles and a fringed canopy are stacked like a dead spider.
    - text: Two caravans’ loads are jammed in the way. Show the warden’s baton (<at>), or tip every porter twice.
      key: The yard warden’s ivory baton is being used to stir dye.
    hidden:
    - text: An underground water channel, with a ledge for those who clean it.
      clue: A blind white fish flaps beside a crack in the paving.
    - text: A doorway behind a hanging carpet, whose pattern is a plan of it.
      clue: One wall carpet has a worn path woven into it.
    - text: A screened gallery, built so that a queen could pass unseen.
      clue: Rose scent drifts from a lattice with no room behind it.
    - text: The older inn, buried beneath this one, reached by steps under a mat.
      clue: The tip of a handrail pokes out from under a mat.
    - text: A toll-dodgers’ hole, plugged with a bale of the same brown as the wall.
      clue: Part of the mud wall has a shipping label.
    - text: Palm-wood pegs up the back of a pillar, and a gap above.
      clue: A monkey vanishes behind a pillar, and reappears far overhead.
    entrances:
    - After dark, a wicket called the Needle admits anyone who leaves all baggage outside.
    - Call out that you are thirsty, and by law a ladder must be let down.
    - By the clock’s second step, blown sand has made a ramp to the roof.
    extras:
    - A blind guide sits <spot>, tasting sand. Give him a pinch from your boot, and learn where you are going wrong.
    - A waterskin is stowed <nook>. It is always full for other people, and dry for whoever owns it.
    - A merchant weeps <spot>, having carried ice skates across the desert on bad advice. He will swap them for any sound idea.
    - A dream-seller has spread her cloth <spot>. She buys last night’s for a copper, and has one about you from a stranger.
    - Hidden <nook> is a folded patch of shade, big enough for three. It wears thin if used at night.
    wandering:
    - A water seller clashes his cups, and looks pointedly at your lips.
    - Three astronomers ask whether you have seen a star go by.
    - A small dust devil goes from door to door, seeking its caravan.
    - An ambassador’s giraffe looks in from above, chewing a stolen sandal.
    - Two traders haggle silently, their hands hidden in one sleeve.
    - A sunburnt man walks in from the sands, asking which year this is.
