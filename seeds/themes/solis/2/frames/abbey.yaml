frames:
  abbey:
    about: An abbey, or monastery, whose nuns speak in bells.
    scale: place
    setting: masonry
    biomes: [bell-foundry, bone-market]
    names:
    - The Abbey of Twelve Tongues
    - Our Lady of the Ropes
    - Saint Quiteria in the Clamour
    openings:
    - This abbey’s founders gave up speech for bells. They could ring a sermon, a recipe or a remark.
    - Twelve bells hang in this abbey, each baptised and each with a temper. Farmers ten miles off shout from habit.
    - This abbey’s bells were cast to ring against storms, plague and the dark. So far, morning has always come.
    - This abbey’s tower sways a yard at every peal. The masons called that a kind of prayer.
    - Cannon from nine wars were melted into this abbey’s bells, and some of them remember.
    - Everything in this abbey is tuned, from the great tenor to the soup spoons.
    doors:
    - A striped bell rope dangles <spot>, tied to nothing. Pull, and you rise into an abbey.
    - Follow the humming handrail that starts <spot>, and you reach an abbey full of bells.
    words:
      worker: a bell-ringer
      horn: a precentor’s silver pitch pipe
      food: a wheel of convent cheese
      garb: an abbess’s bell-hemmed cope
      tool: a long tuning hammer
      light: a horn-paned vigil lantern
      animal: a deaf white cat
    feature:
    - name: Turn Gate
      seen: A revolving cupboard creaks in the porch, under the words GIVE AND RECEIVE.
      text: It holds one crouching person, and a wedge jams it shut.
      shape: chamber
      spot: in the almsgivers’ porch
      nook: under the dole table
      props: [arch, table]
      outer: true
    - name: Ringing Chamber
      seen: Twelve woolly ropes hang in a circle, inside a ring of wall benches.
      text: A swinging bell’s rope lifts whoever grabs it to a high ledge.
      shape: round
      spot: beside the wall benches
      nook: in the spare rope chest
      props: [ropes, benches, sign]
    - name: Cloister Garth
      seen: Bellflowers edge a clipped lawn, within four arcades and round a covered well.
      text: The arcade’s low roof is an easy climb, and its slates are loose.
      shape: yard
      spot: on the clipped lawn
      nook: under the well cover
      props: [flowers, columns, well]
      outer: true
    - name: Refectory
      seen: A handbell stands at every place on the long oak tables.
      text: Tipped over, a table shelters six, with a din heard everywhere.
      shape: hall
      spot: between the long tables
      nook: in the bread hutch
      props: [table, benches, bell]
      outer: true
    - name: Muffle Store
      seen: Black leather muffles spill from a hamper, beside a saddler’s bench.
      text: Strapped over boots, they make footsteps perfectly quiet.
      shape: ell
      spot: beside the saddler’s bench
      nook: in the black hamper
      ploy: Strap them over your boots, and <foe> will never hear you approach. You cannot run in them.
      props: [benches, basket]
    - name: Infirmary
      seen: Curtained beds stand beneath a great bronze bowl, hung from one thin chain.
      text: Unhooked at the wall, the bowl drops and traps whoever is beneath.
      shape: nave
      spot: between the beds
      nook: in the linen press
      props: [bed, curtain, chains]
    - name: Rope Walk
      seen: Hemp and braids of nuns’ hair feed a twisting wheel.
      text: Sixty yards of rope lie along the floor. The wheel snaps it taut.
      shape: gallery
      spot: beside the twisting wheel
      nook: under the heap of braids
      props: [ropes, wheel]
      outer: true
    - name: Echo Court
      seen: Two curved sounding boards face each other across an arcaded court.
      text: An ear at either board hears every whisper in the court.
      shape: yard
      spot: under the arcade
      nook: behind the sounding board
      props: [arch, columns]
      outer: true
    danger:
    - name: Bell Chamber
      seen: Beside a railed landing, huge bells balance mouth upward on splintered stays.
      text: Nudge one, and two tons of bronze swing through whoever stands past it.
      harm: 3 dodge
      shape: octagon
      spot: on the railed landing
      nook: in the grease box
      ploy: Kick a stay as <foe> follows you, and the swinging bell bars pursuit for a turn. Duck in time [harm 3 dodge].
      props: [bell, wheel, ropes]
    - name: Casting Pit
      seen: A grey crust fills a pit, beside a sand heap. Straws smoulder there.
      text: Boots break through the crust into molten bronze. The rim is safe.
      harm: 3 dodge
      shape: shaft
      spot: on the sand heap
      nook: inside a cracked mould
      ploy: Knock out the plug, and running bronze pens <foe> here for a turn. It also cuts off your own retreat.
      props: [pit, furnace, sand]
      outer: true
    - name: Storm Loft
      seen: A copper rod runs through scorched rafters, past a felted landing. It crackles.
      text: It still holds last night’s lightning, for whoever touches it.
      harm: 2 endure
      shape: hall
      spot: on the felted landing
      nook: under a roll of felt
      props: [pipes, rug]
      outer: true
    - name: Penitent Bell
      seen: A chained bell strains in a cage. The notice says DO NOT COMFORT.
      text: It lunges, crushing any limb put between the bars.
      harm: 2 dodge
      shape: apse
      spot: by the warning notice
      nook: behind the cage
      props: [bell, cage, chains]
    - name: Snatching Ropes
      seen: Looped ropes stir on the floor between ringers’ boxes. The ceiling is dented.
      text: Tread in a loop, and it slams you against the ceiling.
      harm: 2 dodge
      shape: round
      spot: on the ringers’ boxes
      nook: inside a ringer’s box
      ploy: Cover the loops with a cloak and call <foe> across, to dangle for a turn. The bell brings everyone else running.
      props: [ropes, crates]
      outer: true
    - name: Great Silence
      seen: Dead moths lie in a painted circle, where water drips without any noise.
      text: Nothing sounds inside the circle, not even a heartbeat. Whoever enters faints.
      harm: 2 endure
      shape: cross
      spot: well outside the circle
      nook: under a kneeler
      ploy: Let <foe> chase you into the circle, and you both faint for a turn. Friends must drag you out.
      props: [pool, bones]
    - name: Jacks’ Gallery
      seen: Beside a clock case, two iron saints raise hammers over a flattened bucket.
      text: They strike whatever steps between them, then slowly wind back.
      harm: 2 dodge
      shape: gallery
      spot: behind the clock case
      nook: inside the clock case
      ploy: Parley with <foe> between the saints, and the hammers win you a turn. You must stand there too [harm 2 dodge].
      props: [statue, bell, gears]
      outer: true
    - name: Humming Crypt
      seen: Dust dances on one long tomb, and its nails are turning themselves out.
      text: Touching that tomb shakes teeth loose, and weapons from hands.
      harm: 1 endure
      shape: nave
      spot: at the stairhead
      nook: in the farthest burial shelf
      ploy: Back <foe> against the tomb, and one weapon, buckle or fang works loose. So does one of yours.
      props: [coffin, stairs]
    opportunity:
    - name: Offering Heap
      seen: Pilgrims’ kettles are heaped roof-high beside great scales. Something gleams near the bottom.
      text: Careless pulling brings down the heap [harm 2 dodge]. The gleam is <treasure>.
      shape: hall
      spot: beside the great scales
      nook: behind the heap of kettles
      props: [pots, scales, furnace]
      outer: true
    - name: Abbess’s Parlour
      seen: Behind a grille stands an open strongbox, hung all over with little bells.
      text: It is ten feet back, and jingling brings company. Inside is <treasure>.
      shape: chamber
      spot: before the parlour grille
      nook: under the prayer stool
      props: [chest, bell, rug]
    - name: Sisters’ Graveyard
      seen: Each grave under the yew has a bell on a string. One rings.
      text: Its occupant [threat 2] wants turning over, and bites the rough. Beneath lies <treasure>.
      shape: yard
      spot: under the yew
      nook: in the sexton’s barrow
      props: [graves, bell, tree]
      outer: true
    - name: Fish Pond
      seen: Below a mown bank, a sunken bell swings over a box, stunning carp.
      text: It clubs divers [harm 2 dodge] unless roped still. The box holds <treasure>.
      shape: lake
      spot: on the mown bank
      nook: in the feed bin
      props: [pool, bell]
      outer: true
    - name: Novices’ Dormitory
      seen: Twelve cots stand past a washstand. A stiff habit guards a locked cupboard.
      text: The empty habit [threat 2] canes anyone upright. The cupboard holds <treasure>.
      shape: gallery
      spot: by the washstand
      nook: under the nearest bed
      props: [bed, clothes]
    - name: Fallen Tenor
      seen: A bell sits tilted among smashed choir stalls, with a bundle underneath.
      text: Unless propped, it drops on reaching arms [harm 3 dodge]. The bundle is <treasure>.
      shape: cross
      spot: in the choir stalls
      nook: behind the broken altar
      props: [bell, rubble, altar]
    - name: Goat Yard
      seen: Belled goats jostle round a milking stand. The biggest wears a satchel.
      text: He butts [threat 2] anyone who comes without food. The satchel holds <treasure>.
      shape: yard
      spot: beside the milking stand
      nook: in the hay rack
      props: [beast, manger]
      outer: true
    - name: Anchoress’s Cell
      seen: Beside a bench, a skeleton’s hand holds a packet through a wall slot.
      text: It crushes snatchers [harm 2 endure], but for any alms it releases <treasure>.
      shape: chamber
      spot: beside the visitors’ bench
      nook: in the serving hatch
      props: [window, benches]
    normal:
    - A cloister where the flagstones buzz through your soles.
    - Night stairs, worn deepest on the sleepy side.
    - A passage lined with pegs, each holding two earplugs.
    - A plank gallery, sifting dust at every stroke.
    - Peal boards, gilded with dead ringers’ names.
    - A herb walk, where the sage trembles hourly.
    - A roof gutter, with a rope to hold.
    - An arch cut bell-shaped, to let the tenor through.
    - A slype hung with cowbells, retired from service.
    - A vaulted walk that returns every cough in harmony.
    - Tiles show a peal’s changes, one to a step.
    - A covered bridge, with every window cracked.
    blocked:
    - text: The enclosure door opens only to one note. Sound the tuning fork (<at>), or sing until your voice is gone.
      key: A tuning fork, marked DOOR, is stuck in a candle.
    - text: The din in this passage is like being punched. Wear the quilted wimple (<at>), or be deaf until tomorrow.
      key: A wimple, quilted three inches thick, has been hung out to air.
    - text: A cracked bell is wedged in the stair. Shift it with the screw jack (<at>), or crawl under, leaving packs.
      key: A bell-hanger’s screw jack has been borrowed for pressing cheese.
    - text: The tower steps have shaken down. Hook on the rope ladder (<at>), or scale the louvres [harm 2 dodge].
      key: A rope ladder is hidden, badly, under a hymn book.
    - text: A gate opens when its tongueless bell speaks. Hang the clapper (<at>), or use your knuckles [harm 1 endure].
      key: A small iron clapper has been used for cracking walnuts.
    - text: Bats, driven from the belfry, pack the corridor. Swing the censer (<at>), or be scratched [harm 1 endure].
      key: A censer smoulders unattended, loaded with something peppery.
    hidden:
    - text: A hatchway for moving bells, painted to look like stone.
      clue: An iron ring has been whitewashed over, rather recently.
    - text: A padded passage, built for nuns who had to talk.
      clue: Quilting pokes out from behind a picture of Saint Silence.
    - text: A sound shaft in the wall, wide enough to chimney along.
      clue: At one stone, the bells seem to come from below.
    - text: A crack opened by centuries of ringing, passable on the backstroke.
      clue: A line in the masonry widens and shuts at every stroke.
    - text: A penitents’ passage, opened by kneeling on the right stone.
      clue: Muddy footprints reach a kneeling stone, and none lead away.
    - text: A cellarer’s run, behind a hinged shelf of cider jugs.
      clue: Three cider jugs are glued to their shelf, and hoot faintly.
    - text: A weight shaft, through the case of a stopped clock.
      clue: A tall clock has a doormat in front of it.
    - text: A gap behind the organ’s one dumb pipe.
      clue: The fattest of a row of organ pipes has hinges.
    entrances:
    - Any traveller who is truly lost hears a small bell, and finds a postern open.
    - The louvres swing wide at dawn, and ivy reaches almost up to them.
    - The clock’s second step shakes a blocked lepers’ door out of its arch.
    extras:
    - An ear trumpet hangs <spot>. Held to a door, it makes every word beyond distinct.
    - A pot of bell grease is kept <nook>, enough to make ten feet of floor impassable at a run.
    - A slate lies <spot>, bearing both halves of a long, silent quarrel about soup.
    - A box of beeswax earplugs is tucked <nook>, sorted by size.
    - A spare clapper leans <spot>, as long as a leg. It would break any door.
    wandering:
    - A small demon [threat 2] staggers by with bleeding ears, biting whoever is in its way.
    - A stray note drifts along at head height, shattering glass and seeking teeth [harm 1 dodge].
    - A cracked bell [threat 3] hops along, looking for someone to be its clapper.
    - The dead sacristan [threat 2] patrols with a snuffer, putting out lights and their bearers.
    - A gargoyle [threat 3], shaken off the tower, is collecting replacement ears.
    - A frayed bell rope [threat 1] slithers after the tallest of you, knotting itself.
    - <name>, a metal thief [threat 2], drags a stolen bell and swings at witnesses.
    - A coping stone, loosened by centuries of ringing, grates and drops [harm 2 dodge].
    - A deaf mastiff [threat 2] wakes as your shadow crosses it, and lunges.
    - Jackdaws stream past, each carrying a strand of bell rope.
    loot:
    - a silver handbell heard only by the person you name [worth 3]
    - a reliquary crusted with sapphires, holding Saint Quiteria’s earplugs [worth 4]
    - a founder’s gauge of ivory and gold [worth 2]
    - a tuning fork that buzzes against hollow walls [worth 2]
    - a psalter of bell changes, illuminated with deafened devils [worth 3]
    - a golden clapper in a lace christening cap [worth 3]
    - a rope of abbesses’ hair, which unties itself when thanked [worth 2]
    - an ebony-handled passing bell, worn thin by one plague [worth 2]
    - a rosary of fifty tiny bells, no two alike [worth 2]
    - a flask of the cellarer’s pear spirit, labelled POLISH [worth 1]
    gates:
    - text: A bell swings across the passage, wall to wall, and never slows [harm 3 dodge].
      ways: Run behind its stroke, ride the clapper, or climb up and cut its bearing loose.
    - text: A bronze portress [threat 3] bars the way to anyone whom she has heard speak.
      ways: Mime your business, send a silent stranger to lead you, or fill her ears with wax.
    - text: One held note has set solid across the corridor, and flays what touches it [harm 2 endure].
      ways: Sing its opposite, push through inside a mattress, or catch it in jars for a turn.
    - text: Ringing has shaken out thirty feet of floor. Bell ropes dangle over the drop [harm 2 dodge].
      ways: Swing across and announce yourselves, climb up to tie the clappers, or edge along the cornice.
    upheavals:
    - verb: ring the storm peal
      control: A blue rope <spot> sets all twelve bells ringing.
      text: Until the next step, din batters the paths [harm 1 endure], sparing stopped ears. No order, scream or breaking door is heard.
    - verb: toll the dead awake
      control: A bone-handled rope <spot> calls the buried sisters to prayer.
      text: Until the next step, dead nuns [threat 2] process along every path, seizing the bareheaded. Anyone veiled can walk among them.
    - verb: ring in the night
      control: A black curfew bell <spot> brings on midnight at once.
      text: Until the next step, no light shines on any path. Runners fall headlong [harm 2 dodge]; a hand on the wall guides walkers.
