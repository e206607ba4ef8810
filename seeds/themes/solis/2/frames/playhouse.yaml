frames:
  playhouse:
    scale: place
    setting: timber
    biomes: [moth-galleries, stopped-clockworks]
    names:
    - The Theatre Marvellous
    - The Unfinished Matinee
    - The Gilded Goose Playhouse
    openings:
    - This playhouse has never taken down a set. Each new play is simply built in front of the last.
    - This theatre has burned down three times, and each time was rebuilt from its own scenery.
    - A duke built the playhouse for one actress, with machinery for storms, gods and shipwrecks. She married the carpenter.
    doors:
    - A stage door stands ajar <spot>, with a whole playhouse behind it.
    - Red velvet curtains hang from nothing <spot>. Part them and you step into a theatre.
    words:
      worker: a stagehand
      horn: a dented stage trumpet
      food: a tin of sugared almonds
      garb: a Demon King costume
      tool: a long comedian’s hook
      light: a prompter’s shaded lantern
      animal: a conjuror’s white rabbit
    feature:
    - name: Box Office
      text: Tickets curl from the grille by the yard, all for today. Whoever accepts one feels a need to sit.
      spot: in front of the grille
      nook: under the counter
      ploy: Take a ticket to <foe>, who must then sit down for a turn, whatever happens. Whoever hands it over must sit alongside.
      props: [window, desk]
      outer: true
    - name: Wardrobe
      text: The robes of a hundred kings hang here, smelling of camphor. Each fits whoever tries it on.
      spot: among the costume rails
      nook: in a wicker hamper
      ploy: Dress as a king, and <foe> will obey one royal order. You will speak in verse for a week.
      props: [clothes, basket]
    - name: Green Room
      text: Brass speaking tubes sprout from the wall, one for every room, each labelled and stopped with a cork.
      spot: beside a sagging sofa
      nook: behind the cushions
      ploy: Uncork the right tube, and you can overhear <foe>. The sound travels both ways, and the cork will not go back.
      props: [pipes, benches]
    - name: Scene Dock
      text: Half a forest stands on rollers, convincing at ten paces. One person can push it, though it squeals.
      spot: under a painted oak
      nook: behind the glue pots
      ploy: Wheel it ahead of you, and four people can creep right up to <foe> unseen. Silencing the rollers takes all your lamp oil.
      props: [tree, pots]
      outer: true
    - name: Prompt Corner
      text: The prompt book lies open on its desk. Everything you have just said is in it, and more follows.
      spot: behind the side curtain
      nook: under the prompter’s stool
      ploy: Turn ahead to learn exactly what <foe> will do on meeting you. You are then stuck with your own lines, which are poor.
      props: [book, desk, curtain]
    - name: Grand Foyer
      text: Plaster hands cover the staircase wall. They applaud anyone who makes a proper entrance, and point at latecomers.
      spot: at the foot of the stairs
      nook: behind the cloakroom flap
      ploy: Earn an ovation, and <foe> will come to see who matters so much. The hands snatch at you if you leave without an encore.
      props: [stairs]
      outer: true
    - name: Paint Room
      text: Pots of sky stand under a blank canvas. Anything painted here seems real until it dries, in an hour.
      spot: on the spattered dust sheets
      nook: behind the spare sunsets
      ploy: Paint whatever <foe> most desires, and trade it quickly. Your hands stay stained with the evidence.
      props: [painting, pots]
    - name: Orchestra Pit
      text: The instruments lie on their chairs and tune up as you approach. They obey whoever lifts the baton.
      spot: among the music stands
      nook: in a cello case
      ploy: A slow air would leave <foe> weeping and open to reason. The conductor must stay here, reliving an old grief.
      props: [instrument, benches]
      outer: true
    danger:
    - name: Fly Floor
      text: Sandbags turn overhead on fraying lines. Brush any rope and one drops, hard enough to break a shoulder.
      spot: on the broad gallery
      nook: beneath the heaviest sandbag
      ploy: Lure <foe> here and clip on the flying harness, for a long stay in the roof. One of you must dangle as counterweight.
      props: [ropes, sacks]
    - name: Main Stage
      text: Chalk squares mark the trapdoors. They open under the weight of a cat, onto a twenty-foot drop.
      spot: in the wings
      nook: between two chalk-marked trapdoors
      ploy: Shout a cue from centre stage, and <foe> must come running across the trapdoors. The speaker has to straddle one too.
      props: [curtain, pit]
      outer: true
    - name: Thunder Run
      text: Cannonballs wait atop a wooden chute, behind one shivering peg. A heavy footstep sends them through your shins.
      spot: on the felted landing
      nook: at the chute’s lower end
      ploy: Pull the peg, and the thunder would drive <foe> under cover for a turn. It leaves you deaf for two.
      props: [rails, rocks]
    - name: Bear Pit
      text: A clockwork bear ticks round its rail, trailing torn sleeves. It hugs whatever it meets until something cracks.
      spot: among the front benches
      nook: inside the bear’s circle
      ploy: Unbolt the bear and aim it, and it will march off to hug <foe> for a turn. Then it comes back for you.
      props: [gears, rails, benches]
      outer: true
    - name: Limelight Loft
      text: A hissing lamp swivels towards any voice. Its beam has charred the outlines of several talkers into the wall.
      spot: behind the iron screen
      nook: at the foot of the lamp
      ploy: Carry the lamp to <foe> and keep silent, and it will dazzle whoever speaks first for a turn. It burns through any gloves.
      props: [lamp]
    - name: Upper Circle
      text: Rotten fruit hovers above the cheap seats. Unseen hecklers pelt anyone who hesitates, and move on to bottles.
      spot: under the balcony’s overhang
      nook: beneath a front-row seat
      ploy: Make them laugh at your own worst humiliation, and they will follow you out and jeer <foe> into a blunder.
      props: [benches, stairs]
      outer: true
    - name: Wave Machine
      text: Rows of tin waves lie across the floor, edges bright. Step between them and they start rolling, like saws.
      spot: on the pasteboard shore
      nook: between the two tallest waves
      ploy: Escape from <foe> in the wheeled boat, and whoever follows is stranded among the blades. The boat cannot bring you back.
      props: [spikes, gears]
      outer: true
    - name: Mask Room
      text: Masks lean from their shelves as you pass. Meet one’s gaze and it leaps, and makes you its villain.
      spot: behind a dust curtain
      nook: under the shelf of villains
      ploy: Carry off the Coward’s mask and clap it on <foe>, who will flee. Finding it means looking at the masks one by one.
      props: [shelves, curtain]
    opportunity:
    - name: Royal Box
      text: A plaster cherub leans far out over the stalls. Tickle it, with a catcher below, and it drops <treasure>.
      spot: among the gilt chairs
      nook: behind the velvet swags
      props: [throne, statue, curtain]
    - name: Prop Store
      text: A hundred cork treasures squeak loudly when touched. Look for the one shelf that sags, and find <treasure>.
      spot: beside a pasteboard throne
      nook: in a canvas tomb
      props: [shelves, throne, coffin]
      outer: true
    - name: Star’s Room
      text: Dead bouquets fill the bath. The star’s parrot bites all comers, but extravagant praise will coax it off <treasure>.
      spot: before the long mirror
      nook: under a heap of wigs
      props: [bird, tub, flowers]
    - name: Manager’s Office
      text: The safe is cardboard, but the wastebasket is bolted down. Under its rat trap and rejected tragedies is <treasure>.
      spot: behind the desk
      nook: under the unpaid bills
      props: [desk, basket, chest]
      outer: true
    - name: Conjuror’s Cupboard
      text: A glass cabinet empties whenever its door opens. Shut yourself inside, vanish for a turn, and return holding <treasure>.
      spot: beside the sawing table
      nook: in the conjuror’s trunk
      props: [chest, table, cage]
    - name: Lost Property
      text: Gloves heap the counter. Tell a moving story of something you lost, and a cage unlocks to offer <treasure>.
      spot: among the umbrella stands
      nook: in an unclaimed trunk
      props: [cage, desk, chest]
      outer: true
    - name: Cloud Loft
      text: A god’s chariot dangles overhead. Act out truly hopeless trouble beneath it, and down it comes, bearing <treasure>.
      spot: among the woollen clouds
      nook: behind the tin moon
      props: [cart, ropes]
    - name: Crush Bar
      text: Glasses stand in a pyramid on a lumpy cloth. Whip it away, without a deafening crash, to uncover <treasure>.
      spot: between the marble tables
      nook: behind the gin barrel
      props: [bottles, table, barrels]
      outer: true
    normal:
    - A corridor papered with playbills, all for farewell performances.
    - Steep steps, worn hollow by late entrances.
    - A stout ramp, built for the elephant.
    - Two baize doors that close without a sound.
    - A catwalk where paper snow drifts round your ankles.
    - A passage carpeted for exactly half its length.
    - An iron spiral stair, snagged with swan feathers.
    - A canvas street, narrowing sharply to suggest distance.
    blocked:
    - text: The iron fire curtain is down. Crank it up (<at>), or heave it and risk your fingers.
      key: A gilt Cupid aims a crank handle instead of a bow.
    - text: The pass door is padlocked. Unlock it (<at>), or force it with a crash that carries to the back row.
      key: A stuffed spaniel wears a padlock key on its collar.
    - text: The stairs have become scenery elsewhere. Hang the silk ladder (<at>), or climb without your packs.
      key: A silk ladder lies coiled, labelled FOR THE BALCONY SCENE.
    - text: A dead usher bars the aisle. Show him a pass (<at>), or walk through him and shiver all day.
      key: A critic’s free pass is pinned up by a thrown dagger.
    - text: A wind machine roars across the corridor. Chock it (<at>), or crawl past and lose every loose paper.
      key: A wooden cheese, labelled WIND MACHINE CHOCK, has been nibbled.
    - text: A canvas dragon is wedged in the passage. Unlace it with the buttonhook (<at>), or squeeze past its working flame.
      key: A buttonhook tagged DRAGON ONLY sticks out of a pincushion.
    hidden:
    - text: A door painted on a backcloth, which really opens.
      clue: One painted door has had the paint worn off its handle.
    - text: The stage ghost’s crawlway, under a loose board.
      clue: Floury footprints stop in the middle of the floor.
    - text: An admirer’s private stair, behind a portrait of his wife.
      clue: Rose petals are trapped under the edge of a tall portrait.
    - text: A revolving flat, painted as a fireplace, left over from a farce.
      clue: Half a pair of trousers protrudes from a picture of a fireplace.
    - text: The actors’ escape from creditors, through a bottomless trunk.
      clue: A touring trunk is screwed down, and whistles with the draught.
    - text: A sprung hatch in the panelling, made for a harlequin to dive through.
      clue: Spangles cling to one wall panel, at chest height.
    entrances:
    - The scenery doors roll back for anyone who knocks and shouts “Delivery!”
    - At half past seven every evening, the gallery door unbolts itself for ten minutes.
    - On the clock’s first step, a fire ladder rattles down into the alley.
    extras:
    - An understudy waits <spot>, as he has for twenty years. He can pass for anyone, once, and is sick with nerves.
    - A bladder of stage blood is tucked <nook>. Whoever bursts it seems dead for a turn, after a long speech.
    - The back half of a pantomime horse grazes <spot>. She will carry baggage for anyone who helps look for her husband.
    - An orange seller has her pitch <spot>. A penny buys fruit; sixpence buys who went by, and in whose hat.
    - Opera glasses have been left <nook>. Through them, anyone who is lying appears to be wearing greasepaint.
    wandering:
    - The theatre cat drags a wig away to have kittens in.
    - A call boy’s ghost knocks on everything, giving you five minutes.
    - Moths in the shape of a ball gown practise their curtsey.
    - A playwright on his knees gathers the pages of his only good act.
    - Two marionettes are eloping, each working the other’s strings.
    - The fire watchman, bucket raised, stalks the smell of your torch.
