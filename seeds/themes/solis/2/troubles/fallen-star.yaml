troubles:
  fallen-star:
    about: A star has come down, and everyone wants it.
    signs:
    - A splash of new glass has set <spot>, and ticks as it cools.
    - One spark has been shut away <nook>. It will light a week’s walking.
    - Moths lie heaped <spot>, exhausted and completely fulfilled.
    - An astrologer sits <spot>, crossing out everybody’s future.
    - Silver grit has gathered <nook>. By night it arranges itself into a Plough.
    - Every shadow <spot> points the same way, whatever you do with your lamp.
    - Smoked spectacles have been left <nook>, with a hole burned through each lens.
    - A wish is stuck <nook>, half granted. It is the front of a kitten.
    - Needles, nails and <tool> stand on end <spot>, all leaning together.
    - Migrating geese walk in circles <spot>, insisting that this is south.
    - A lump of black iron, hidden <nook>, hums one very high note.
    - Sunflowers stand in pots <spot>, all facing where the star came down.
    - Somebody’s outline is scorched <spot>, one arm raised, pointing.
    - A rag of the dark between stars is folded <nook>, cold beyond bearing.
    - Three wise men sit <spot>, embarrassed, with their presents on their knees.
    - Stowed <nook> is <light>, too ashamed to shine.
    spread:
    - Sparks from the star landed here before <want> knew that it was coming, and burned their way into some old hiding places.
    - This place was lit like noon on the night that trouble began for <want>, and long-lost things were seen glinting.
    - Stargazers set up their instruments here to watch <foe>, and were led away dazzled, leaving their notes.
    - Wishes that missed the star came down here instead, one of them made by <want>, and a few may have come true.
    - Every compass that passes <foe> swings round to this place, so a piece must have broken off.
    - When the star fell, night lasted hours longer here, and people who blundered in looking for <want> dropped all sorts of things.
    wandering:
    - A ship’s navigator trudges past with a sextant, still faithfully following his star.
    - A smith carries tongs and a bucket, hoping for enough to make a sword.
    - A crab-shaped constellation scuttles about, searching for the star that was its knee.
    - Sunburnt owls blunder by, asking what time it is.
    plots:
    - titles: [The Pilot Star, Nobody Near for Ages, Bring the Boats Home]
      shape: escort
      avoid: [caravanserai, desert, glacier, hollow-tree, library, lighthouse, mountain-pass, saltmine]
      opening: The star that sailors steer by has fallen here, a white-hot, lonely child who wants to hold hands. Eighty boats are out tonight. It would rise again if somebody walked it kindly to the main entrance. Wreckers have followed it from the coast, to put it out.
      hook: The Pilot Star is missing from the sky, and there is a scorched trail across the fields. A harbour pilot is following it, running. Her three sons are at sea, with eighty other boats. “It’s only a child,” she says. “Help me get it outside, and talk it into going up.”
      rule: Anything with a point swings towards the Star.
      rulings:
      - A needle or a drawn blade always shows the way to it.
      - In its room, blades and arrows hit nobody. Clubs and fists work as usual.
      - Nothing but water hurts it. A soaking makes it cry.
      tick: whenever the Star is made to cry
      solution:
      - The party meets Moana at <at door>, and follows its own blades past the wreckers at <at hub>.
      - They learn the chant, recruit Bram, and befriend the Star at <at deep>.
      - They walk it through a bucket brigade, then hunt a false star.
      showdown:
        begins: When the Star is led outward, its light warns the wreckers, who run ahead with water.
        each-round: In each room the wreckers try to soak it, clubbing whoever interferes. First come buckets, then wet sailcloth, then a hand pump. The frightened Star hugs somebody.
        won: Bring it to <at door> still alight. A third soaking puts it out.
        lost: It dies in somebody’s arms, asking what it did wrong. The boats strike before dawn.
        after: The wreckers’ captain [threat 3] and two mates [threat 2] have prised a burning footprint from <at deep>, to hoist as a false star. Blades point to it. Hunt them down before they slip out, and drown it.
      pieces:
        moana:
          who: Moana
          at: door
          look: A tattooed woman with a boathook, watching the sky.
          text: She is clearing a space <spot>, for it to rise from.
          wants: her sons home
          manner: Says that the Star must be walked here. Says that the wreckers stole her chant, and that Bram feels no heat.
          threat: {rank: 2}
        wreckers:
          who: the wreckers
          at: hub
          look: Six people in oilskins, carrying wooden clubs and wet sailcloth.
          text: They are filling buckets <spot>.
          wants: one dark night
          manner: Claim to be firemen. Attack anyone who leads the Star outward.
          threat: {rank: 2, number: 6, armour: 1}
        star:
          who: the Pilot Star
          at: deep
          look: A child of white fire, standing in a puddle of glass.
          text: It fidgets <spot>, and brightens on seeing you.
          wants: someone to hold its hand
          manner: Follows anyone kind, and hugs anyone who stands still.
          threat: {rank: 4}
          special: Its hug sets armour glowing [harm 3 dodge].
      uses:
      - A pair of foundry gloves lies <nook>. They can hold the Star’s hand.
      - A keg of nails stands <spot>. When the Star passes, they fly to it through anyone between [harm 2 dodge].
      - An iron statue [threat 3 armour 2] has dragged itself <spot>, pointing. It tramples whatever is between it and the Star.
      levers:
      - at: side
        text: A knotted cord lies <nook>, recording Moana’s family chant. Sung to the Star, the chant undoes one soaking.
        snag: The wreckers’ dog [threat 3] is chewing it. Moana must teach the tune.
        rumour: The wreckers took a knotted string to <where>, and gave it to the dog.
      - at: far
        text: Old Bram, a stoker, sits <spot>, widowed and always cold. Heat does not hurt him, and he would take all the hugs.
        snag: He will not leave without his wife’s urn, which the wreckers are using as a bucket.
        rumour: There is a man at <where> who has not been warm since the furnace closed.
      secrets:
      - at: near
        text: A fugitive hides <spot>. Slavers steer by the Star too, and will find her island tonight if it shines.
        out: Rising, the Star asks how brightly to shine. A fugitive begs for dimness, or slavers will find her island. That would lose ten boats. Bright, or dim?
        when: after
        end: If it shines bright, the slavers make landfall, and Moana sails to meet them. If dim, one of her sons is lost.
        rumour: Someone at <where> is praying for the dark to last.
      steps:
      - text: The Star looks for friends at <at far>, and sets fire to what it finds.
        move: {star: far}
      - text: The wreckers close in with their buckets. Steam scalds everyone near the Star [harm 2 endure].
        move: {wreckers: star}
      - text: The Star flees to <at deep>, sobbing. The wreckers go to <at door>, to gag Moana and hold the way out.
        move: {star: deep, wreckers: door}
      - text: The Star cools too much to rise. By morning the beaches are very profitable.
        move: {star: gone}
      gate:
        text: The Star came this way, and left it a trough of molten glass [harm 3 endure].
        ways: Quench it, lay a causeway, or swing across.
      wandering:
      - A comet’s pup [threat 2], which followed it down, wants to play fetch with somebody’s head.
      - Moths as big as kites [threat 1] batter at every lantern.
      - A stray harpoon comes round the corner, looking for the Star [harm 2 dodge].
      errands:
      - goal: the Star’s sister
        lead: A second, smaller scorch mark leads in.
        text: A little red star is stuck <spot>, in a lantern belonging to a collector [threat 3]. She came to fetch the Star, which would go home with her, after an argument.
      - goal: the sailors’ thank-offerings
        lead: Model ships are stacked outside, all facing the same way.
        text: Three centuries of letters to the Star lie <nook>, never delivered, under a colony of crabs [threat 2]. Reading it any one of them would do as well as the chant.
      ends:
      - If the Star rises, it winks at the party ever after, and they cannot be lost at night. Its footprints are diamonds [worth 3].
      - If it goes out, the coast is lit by wreckers’ lamps for a generation.
    - titles: [A Penny a Wish, Catch and Drop, The Star Falls Hourly]
      shape: heist
      opening: A star grants a wish whenever it falls. Madam Quispe caught one that landed here, called Mizar, and drops her off a stepladder for paying customers. Mizar is cracked, and will shatter tonight, granting everyone’s worst passing thought. Quispe has wished herself two champions, and the queue will fight to keep its place.
      hook: A spark lands on your sleeve and speaks. “They have my sister,” it says. “They keep dropping her.” Down the road, a queue winds out of sight, and a man walks past you with a solid gold nose, looking thoughtful. “Steal her,” says the spark, “and I’ll light you home for life.”
      rule: Whoever drops a chip of the star gets one small wish, which lasts until they leave the room.
      rulings:
      - The spark gives everyone two chips. Each works once.
      - A wish can make a tool, a disguise or a fake, or halt one foe or crowd for a round.
      - Any other wish gives a gold nose. One chip is too weak to affect Quispe or Mizar.
      tick: whenever a fight reaches the queue
      solution:
      - The party joins the queue at <at near>, and gets tickets to pass the champions at <at hub>.
      - They case the stall at <at deep>, hire the auctioneer, and give Quispe toffee.
      - They switch Mizar in mid-air, then cut Quispe down to size.
      showdown:
        begins: When the party shows Quispe a ticket, at <at deep>, its turn has come. Quispe holds Mizar out over the slab. Everybody is watching.
        each-round: A champion strikes anyone who reaches for Mizar openly, and the queue mobs whoever dawdles [harm 1 dodge]. At the party’s third failed trick, Quispe catches on.
        won: Get Mizar to <at door> while Quispe thinks that she still has her. A wished-for copy fools her while its wisher stays behind.
        lost: Quispe wishes the thief’s hands to glass, for good. Mizar has one fall left in her.
        after: Quispe drops a whole sack of chips at <at hub>, and becomes a giantess [threat 4], with the spark in a jar. She means to reopen tomorrow. Smash the jar, or lure her out of that room, which ends her wish.
      pieces:
        queue:
          who: the queue
          at: near
          look: Twenty desperate people, holding numbered tickets.
          text: They shuffle <spot>, rehearsing their wishes.
          wants: its turn
          manner: Tell all about Quispe, and swap tickets for chips. Mob anyone who pushes in.
          threat: {rank: 1, number: 20}
        champions:
          who: the champions
          at: hub
          look: Two identical heroes, impossibly handsome, and blank behind the eyes.
          text: They pose <spot>, checking tickets.
          wants: to be real a bit longer
          manner: Were wished for, and attack anyone without a ticket. Asked their names, they lose a round wondering.
          threat: {rank: 4, number: 2, armour: 1}
        quispe:
          who: Madam Quispe
          at: deep
          look: A brisk woman on a stepladder, holding something that whimpers.
          text: She has set up <spot>, above a paving slab.
          wants: one more good night
          manner: If threatened, drops Mizar and wishes the party back to the way in [harm 2 resist]. Has a sweet tooth.
          threat: {rank: 2}
        mizar:
          who: Mizar
          at: deep
          look: A cracked light, the size of a loaf.
          text: She is in Quispe’s oven gloves.
          wants: to fall upward
          manner: Must be carried in a cloak or gloves. She can grant no wish that helps her escape.
      uses:
      - Two chips of star glitter <nook>, beside a man who wished to be a wasps’ nest [harm 1 endure].
      - A chip is stuck in the paw of a wished-for lion [threat 3], which lies <spot>.
      - A chip rolls about <spot>. A parrot with a gold nose dives at anyone who reaches for it [harm 1 dodge].
      levers:
      - at: side
        text: An auctioneer waits <spot>, the fastest talker alive. While he sells places in the queue, it notices nothing else.
        snag: His fee is two chips, and a ticket.
        rumour: A man at <where> ordered breakfast, lunch and dinner in one second.
      - at: far
        text: A slab of wished-for toffee lies <nook>, the stickiest possible. After one bite, Quispe can neither wish nor shout until Mizar is away.
        snag: Its owner [threat 3] is stuck to it, and flails. Quispe takes sweets only from ticket holders.
        rumour: Somebody wished for toffee at <where>, and has not spoken since.
      secrets:
      - at: door
        text: A fisherman sits <spot>, holding his dying wife and the last ticket. One more fall would cure her.
        out: Mizar is ready to be thrown skyward. A fisherman begs for one fall, to cure his wife. It would put out Mizar’s light. Drop her first, or send her up shining?
        when: after
        end: If Mizar is dropped for him, the wife lives, and one star stays dark.
        rumour: The last ticket went to a man at <where>, who had to carry his wife.
      steps:
      - text: The queue surges forward, trampling stragglers [harm 1 dodge]. Quispe drops Mizar once.
        move: {queue: hub}
      - text: Quispe drops her again, to learn who the thieves are. The champions march to <at near>, attacking the party if they meet.
        move: {champions: near}
      - text: Quispe announces the last drop of the night. The queue stampedes to her [harm 1 dodge].
        move: {queue: deep}
      - text: Mizar shatters. Everyone here gets the worst thing that they ever idly wished.
        move: {mizar: gone}
      gate:
        text: Somebody wished for a moat, with a crocodile [threat 3]. It lies across this way.
        ways: Wish for a plank, feed the crocodile, or vault it.
      wandering:
      - A man who wished to be irresistible runs by, pursued by bears [threat 3].
      - A ticket tout and three friends [threat 2] offer a place in the queue, with menaces.
      - Somebody’s wish for a ton of gold comes true, overhead [harm 3 dodge].
      errands:
      - goal: a feather mattress
        lead: A chambermaid went in here, saying that somebody ought to do something.
        text: The maid is <spot>, trapped on her mattress by a wished-for swamp [harm 2 endure]. Mizar could fall on it any number of times without harm, and still grant wishes, though only small ones.
      - goal: Madam Quispe’s first wish
        lead: A pair of child’s shoes has been left outside.
        text: Quispe’s dead son stands <spot>, wished back wrong [threat 3]. She runs the stall to pay for a wizard. Lay him to rest, and she hands Mizar over.
      ends:
      - If Mizar gets home, two stars follow the party about on clear nights, and drop them a chip each year [worth 3].
      - If the party keeps her, the queue follows them, wherever they go.
    - titles: [The Weight of Light, Everything Rolls Towards It, The Last Observation]
      shape: place
      scale: place
      opening: An old star came here to die, and grows smaller and heavier by the hour. Everything is starting to fall towards it. The astronomer Hevelia is feeding it furniture and visitors, hoping to see inside. One more good meal, and it will swallow the whole place.
      hook: The road has been downhill for an hour, in every direction. Now your pack is pulling you along, and a cow slides past. You fetch up at this place among a heap of other people’s belongings. Walking away is like climbing a cliff. Whatever is in there must be dealt with.
      rule: Down is towards the star, so anything let go falls one room nearer to <at deep>.
      rulings:
      - People climb about freely. Whoever is shoved falls [harm 1 dodge], unless roped.
      - Anything heavy hits whoever is below [harm 2 dodge].
      - Nothing dropped on the star harms it.
      tick: whenever a porter is killed
      solution:
      - The party ropes up with Kwabena at <at near>, and outbids or outweighs the porters at <at hub>.
      - They climb through falling furniture, to fetch the balloon and the animal that came back.
      - They split up to stop two meals, then dig out Kwabena.
      showdown:
        begins: When the party defies Hevelia, she whistles. At <at hub>, the porters’ raft of furniture starts slipping its ropes. At <at deep>, she starts lowering herself into the star.
        each-round: At the raft, furniture breaks loose on one person [harm 2 dodge]. At the star, Hevelia swings her shovel.
        won: Within five rounds, tie off the raft and haul Hevelia back, and the star starves. The party must split up, or have secured the raft already.
        lost: It swallows <at deep> and whoever stays there, Hevelia first. The others have minutes to climb out.
        after: The pull lets go. Everything slides back into one heap at <at hub>, with Kwabena and a lit stove underneath. Dig him out as it burns [harm 2 dodge], while three looters [threat 2] pull the heap about.
      pieces:
        kwabena:
          who: Kwabena
          at: near
          look: A young man in spectacles, roped down like a tent.
          text: He is lashed <spot>, with a hundred feet of rope to spare.
          wants: his teacher stopped, unhurt
          manner: Says that the star must be starved. Knows where the balloon is, and that an animal came back out.
          threat: {rank: 1}
        porters:
          who: Hevelia’s porters
          at: hub
          look: Five thickset men in spiked boots, standing at a slant.
          text: They are <spot>, roping furniture into a raft.
          wants: anything heavy
          manner: Guess the party’s weight aloud, then start shoving. They stand aside for a bribe [worth 2].
          threat: {rank: 2, number: 5, armour: 1}
        hevelia:
          who: Hevelia
          at: deep
          look: A wild-haired woman in a harness, with a shovel.
          text: She hangs <spot>, over a black bead that hums.
          wants: to see inside
          manner: Swings the shovel at anyone who interrupts her.
          special: The bead is the star, and bites whatever touches it [harm 3 dodge].
          threat: {rank: 3}
      uses:
      - A mangle is caught <spot>, by one leg. A kick would free it.
      - A pair of spiked boots lies <nook>. Their wearer walks anywhere here as if on the flat.
      - A bull [threat 3] is wedged <spot>, upside down and very angry. Freed, it falls inward, fighting.
      levers:
      - at: far
        text: A weather balloon strains <spot>, filled with something that falls upward. Tied on, it would stop the porters’ raft from falling.
        snag: It drags its bearer the wrong way, and the porters throw knives at it.
        rumour: One thing at <where> is pulling the other way.
      - at: side
        text: The first thing fed to the star, <animal>, has reappeared <spot>, a year younger. Shown it, Hevelia drops her shovel to take notes.
        snag: It is clinging twenty feet up, and panics.
        rumour: Something that went into the star has turned up at <where>.
      secrets:
      - at: door
        text: A teacup lies <nook>, whispering. It is Hevelia’s husband, who is inside the star, and lives on what she sends.
        out: As the star fails, Hevelia cries that her husband is alive inside. One person could go in on a rope [harm 3 endure]. Fetch him, or leave him?
        when: after
        end: Whoever goes in returns a year younger, with the husband. If nobody does, Hevelia keeps the teacup.
        rumour: There is a teacup at <where> that asks for sandwiches.
      steps:
      - text: The pull doubles. Everyone not roped falls one room [harm 1 dodge], and the porters climb to <at near>.
        move: {porters: near}
      - text: The porters cut Kwabena loose, and he falls from room to room. He catches Hevelia’s harness.
        move: {kwabena: deep}
      - text: The porters lose their footing. They come down through the party with all that they have gathered [harm 2 dodge].
        move: {porters: deep}
      - text: The star closes like an eye. There is a round lake here afterwards.
        move: {hevelia: gone, kwabena: gone, porters: gone}
      gate:
        text: A jam of carts and furniture plugs this way, creaking. It may all go at once [harm 3 dodge].
        ways: Worm through, pull the key piece from one side, or lash it tight.
      wandering:
      - A blacksmith’s whole stock arrives, points first [harm 2 dodge].
      - A knight in full plate [threat 3 armour 2] slides by, and grabs at the party to stop himself.
      - A pack of wolves [threat 2], falling slowly, snaps in passing.
      errands:
      - goal: a lead-lined hatbox
        lead: Hevelia’s luggage has been dragged in here.
        text: The hatbox lies <nook>, under a ton of fallen books [harm 2 dodge]. It was made to hold a star. Shut inside, this one weighs no more than a hat, until somebody peeps.
      - goal: Kwabena’s calculations
        lead: Sheets of figures have blown in, and stuck.
        text: The last page is <spot>, in the web of a spider grown dense and huge [threat 3 armour 2]. It proves that the star is pitch dark inside. Hevelia would give up on reading it.
      ends:
      - If the star is starved, it leaves a cinder [worth 4] that takes four people to lift.
      - If it closes, the tides are never quite the same.
