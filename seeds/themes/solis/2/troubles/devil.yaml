troubles:
  devil:
    about: A devil, a contract, and the small print.
    signs:
    - Scorched prints show <spot>, one smart shoe and one hoof.
    - A pen waits <nook>. Its nib turns towards your nearest vein.
    - A crossroads has been installed <spot>, four feet each way.
    - Gold is heaped <nook>, turning into dead leaves from the bottom up.
    - Small print has escaped, and is swarming <nook> like ants.
    - A fiddler sits <spot>, playing superbly and crying.
    - A case of sample souls is stowed <nook>, graded by shade.
    - Two chairs face each other <spot>. One is scorched, the other damp.
    - The exact thing you wanted as a child stands <spot>, price on application.
    - A black goat lies <spot>, available as a witness.
    - Someone has hidden a horn file <nook>, and a very tall hat.
    - Salt makes a ring <spot>, complete but for an inch.
    - A calling card has been left <nook>. It says that you have met.
    - A guardian angel sits <spot>, laid off, feeding crumbs to <animal>.
    - Toasting <spot>, over no fire, is a muffin on a very large fork.
    - A lawyer’s opinion, filed <nook>, consists of the word Pray.
    spread:
    - The bargain behind all the trouble for <want> was first drafted here, and the scorch marks have never come out.
    - This place has smelled of struck matches ever since <foe> went by, and everything in it seems to be on offer.
    - A devil lodged here while the business with <foe> was brewing, and like all salesmen left samples about.
    - People who signed things met here to compare copies, until somebody named <foe> and they all left without their coats.
    - Owing to a slip in the contract, this place belongs to neither party, so <foe> has no say over what is kept here.
    - This place was staked in a side bet about <want>, and imps have been through, tying labels on the best pieces.
    wandering:
    - An imp offers you a sandwich, for a very small corner of your soul.
    - A man with no shadow keeps close behind you, borrowing yours.
    - A beautiful youth of ninety asks anxiously for today’s date.
    - Two nuns with a magnifying glass are hunting for loopholes.
    plots:
    - titles: [Until She Is Satisfied, Fifty Years of Spoons, You Missed a Bit]
      avoid: [glacier, hollow-tree, watermill]
      scale: place
      shape: two-factions
      opening: Auntie Philomena keeps this place clean, and the devil Malphas contracted to serve her until she was satisfied. Fifty years on she is not, and Hell’s sappers have tunnelled up to fetch him. If she praises him, he is free and her soul is forfeit. If they fetch him, they leave a permanent pit.
      hook: The ground has been warming all week. A note arrives, ironed, from a devil. “Get her to say Well Done, and have one wish, no catch. Otherwise my colleagues will fetch me, and the parish goes too.”
      rule: Whoever is criticised here for a visible fault must stop and put it right.
      rulings:
      - A remark takes the speaker’s round, and costs one creature a round. Mud or a loose lace will do, once each.
      - Every sapper and adventurer has such faults. Philomena and Malphas have none.
      - Criticising plans or character does nothing.
      tick: whenever anyone loses their temper with Philomena
      solution:
      - Malphas, at <at near>, and Philomena, at <at hub>, each make the party an offer.
      - They hear the sappers at <at deep>, pick a side, and try Concepta and the font.
      - They hold a parley at the hole, then dispute Hell’s bill.
      showdown:
        begins: When the party calls a parley, all meet at <at deep>. The sappers demand Malphas. Philomena demands that the hole be filled in.
        each-round: The party makes one argument. If it fails, Philomena beats the speaker, or the sappers lob brimstone [harm 2 dodge]. The hole spits lava at somebody [harm 1 dodge].
        won: Make either side give way. Threatened with the font, the sappers leave without Malphas. If Concepta finds fault with him, Philomena praises him.
        lost: After three failed arguments, the hole swallows the last speaker, whom Hell keeps. Neither side will talk again.
        after: Hell’s surveyor [threat 4] surfaces at <at near> with the bill for the tunnel, and seizes Concepta as payment. He is spotless, so dirty him. Criticised for three faults, he goes below without her.
      pieces:
        auntie:
          who: Auntie Philomena
          at: hub
          look: A small, upright woman, running one white glove over everything.
          text: She inspects for dust <spot>.
          wants: things done properly
          manner: Criticises each visitor, then offers her silver [worth 3] to be rid of the sappers. Asked to praise Malphas, she sniffs. She always contradicts her sister.
          threat: {rank: 3}
          special: Her carpet beater has been blessed.
        devil:
          who: Malphas
          at: near
          look: A devil in an apron, his horns worn to stubs.
          text: He polishes spoons <spot>.
          wants: one word of praise
          manner: Must obey Philomena. Explains that praise counts only at the hole. Leaves out her soul unless asked.
          threat: {rank: 4}
          special: He breathes fire, tidily [harm 2 dodge].
        sappers:
          who: Hell’s sappers
          at: deep
          look: Six sooty imps with picks, their buttons all done up wrong.
          text: They are widening a red-hot hole <spot>.
          wants: Malphas, by any means
          manner: Offer gold [worth 3] for help in freeing Malphas, and attack anyone who refuses. The fallen are replaced after each fight.
          threat: {rank: 2, number: 6, armour: 1}
          special: They lob brimstone charges [harm 2 dodge].
      uses:
      - A book of etiquette lies <nook>. Its holder can find fault even with Malphas.
      - A hellhound [threat 3] lies <spot>, and attacks all comers. Its paws are muddy.
      - A vent of brimstone roars <spot> [harm 2 dodge]. An imp has left its cover off, and could be told so.
      levers:
      - at: far
        text: Philomena’s sister Concepta sits <spot>, visiting. If she sneered at Malphas’s work, Philomena would declare it perfect.
        snag: Concepta thinks that he is wonderful. She must see him dirty, so spill something on him.
        rumour: The sister has come to stay at <where>, and they are not speaking.
      - at: side
        text: A font of holy water stands <spot>, over the sappers’ tunnel. With its plug loosened, the party can threaten to flood them.
        snag: A sapper [threat 2] is guarding it, and Malphas has polished the approach [harm 1 dodge].
        rumour: Philomena keeps something at <where> that her servant will not dust.
      secrets:
      - at: side
        text: Fifty birthday cards are tied up <nook>, all from Malphas. He is Philomena’s only friend. With them is a war banner, which he will raise when freed.
        out: On the way to the hole, Philomena confides that Malphas will start a war if freed. She has complained for fifty years to prevent it. Free him anyway, or seal the hole?
        when: before
        end: If Malphas is freed, a war begins in spring. If he stays, somebody must take over the complaining when she dies.
        rumour: A ribboned bundle at <where> smells of brimstone.
      steps:
      - text: The sappers tunnel to <at far>, blasting the ground from under the party on the way [harm 2 dodge].
        move: {sappers: far}
      - text: Philomena marches off to inspect the hole, with Malphas behind her. Lava spits from new cracks everywhere [harm 1 dodge].
        move: {auntie: deep, devil: deep}
      - text: The sappers come back to kill Philomena, and anyone near her. Malphas must fight them.
        move: {sappers: auntie}
      - text: Hell breaks through, takes them both, and decides to keep the opening.
        move: {auntie: gone, devil: gone}
      gate:
        text: An imp sentry [threat 2] guards a barricade of hot coals [harm 2 dodge], badly stacked.
        ways: Criticise the stacking, douse the coals, or show him a spoon polished by Malphas.
      wandering:
      - A hell-mole [threat 3] surfaces, a long way off its line.
      - Two imps [threat 2] with a theodolite tell the party that they are standing wrong, which is true.
      - A curate, criticised on Tuesday, is still trying to improve his chin.
      errands:
      - goal: the contract
        lead: A smell of hot sealing wax comes from within.
        text: The contract lies <spot>, in a ring of fire [harm 2 dodge]. Its small print lets Philomena hand Malphas on to an heir, and keep her soul. The sappers must then go home.
      - goal: Philomena’s one fault
        lead: Somebody has swept the way in, backwards, hiding her tracks.
        text: A burnt cake is buried <spot>, under a mantrap [harm 2 dodge]. Philomena baked it in her youth. Criticised for it, she must go and bake another, and Malphas can speak freely.
      ends:
      - If Malphas is praised, he grants the wish, and carries Philomena below. She has remarks about the state of it.
      - If the hole is sealed, she pays, and says that the party took their time.
    - titles: [The Grief Buyer, What Was His Name, A Fair Price for Sorrow]
      avoid: [caravanserai, desert, glacier, hollow-tree, lighthouse, mountain-pass, observatory]
      shape: heist
      opening: After the ferry sank, a devil called Solace bought a village’s grief, and brought it here to pack for Hell. The bereaved have come to wave it off. They cannot recall their dead, and let their children play in the river. The great crate goes below tonight.
      hook: A smiling woman shows you a man’s cap. She cannot think whose it is, or put it down. A Mister Solace bought something from everyone in her village, and she would like it back. She offers her farm, since it seems too big for one.
      rule: Whoever is hit by a jar of grief loses a round to sobbing, unless they resist [harm 0 resist].
      rulings:
      - Devils get no save. A thrown jar breaks.
      - Sniffing a jar shows one memory of the dead.
      - The great crate takes two to carry. Solace’s seal holds it shut until it reaches <at door>.
      tick: whenever Solace catches a thief
      solution:
      - The party meets the villagers at <at door>, and pockets jars from the porters at <at hub>.
      - They befriend the dog, borrow a disguise, and find the great crate at <at deep>.
      - They sneak it out, then face the drowned.
      showdown:
        begins: The theft starts when the great crate is moved from <at deep>. Solace leaves it for business, such as a flaw in his contract.
        each-round: At each location the crate leaks, and one bearer may sob aloud [harm 0 resist]. The first noise brings the porters’ hooks, and the second brings Solace.
        won: Get the crate to <at door>, and open it. The grief flies home, which cancels the sale.
        lost: If Solace regains the crate, he keeps each thief’s dearest memory as costs.
        after: Remembered at last, six of the drowned [threat 2] take the villagers’ children by the hand, and lead them towards <at deep>. They fight anyone who pulls. Each lets go when a weeping villager is brought to say its name.
      pieces:
        solace:
          who: Mister Solace
          at: deep
          look: A soft-spoken gentleman in dove grey, with a corkscrew.
          text: He packs jars <spot>, into one great crate.
          wants: the shipment to go on time
          manner: Offers money [worth 2] for anyone’s worst memory, and answers pleas with the receipt. Kills thieves, regretfully. His contract needed every mourner’s consent.
          threat: {rank: 4, armour: 1}
          special: His corkscrew draws out a memory [harm 2 resist].
        porters:
          who: the porters
          at: hub
          look: Three horned porters in felt slippers, moving very gently.
          text: They stack six spare jars <spot>.
          wants: no breakages
          manner: Pass anyone who has come to sell, and search those who leave. They grab any stolen jar first, then attack the thief.
          threat: {rank: 3, number: 3}
          special: Their hooks drag a victim ten feet.
        village:
          who: the villagers
          at: door
          look: A dozen people in black, having a picnic.
          text: They sing <spot>.
          wants: everyone to cheer up
          manner: Tell all that they know, gaily, including where the dog is. Most want to stay like this, and mob anyone who threatens the sale.
          threat: {rank: 1, number: 12}
      uses:
      - Three reject jars lie <nook>, labelled Hamster, Hair and Youth. They are weak, but work.
      - A jar is balanced <spot> on a tripwire, as an alarm. It can be lifted off.
      - A gargoyle [threat 3] guards six full jars <spot>. It gives them to whoever hears out its troubles.
      levers:
      - at: far
        text: The ferryman’s dog lies <spot>, still grieving. Nobody asked its consent. Told that, Solace leaves the crate, and comes here to haggle.
        snag: It bites [threat 2] until somebody mourns with it. The porters would kill it.
        rumour: Something has been howling at <where> ever since the ferry sank.
      - at: side
        text: A porter’s smock and horns lie <nook>. The porters take their wearer for a colleague, and overlook one noise.
        snag: They expect him to know the work, and hand him jars to stack.
        rumour: One of the porters has gone off sick from <where>, and left his things.
      secrets:
      - at: near
        text: The ferry’s owner sits <spot>, whistling. He overloaded the boat. A doctor’s note in his hat says that his grief was killing him.
        out: The ferry owner’s jar is left. His daughter says that it will kill him. Her aunt says that without it he will overload another boat. Return it, or lose it?
        when: after
        end: If the owner gets his grief, he fences the river and is dead by winter. If not, he buys a bigger boat.
        rumour: The happiest man of all is at <where>.
      steps:
      - text: The porters go after the dog, beating anyone in their way.
        move: {porters: far}
      - text: The villagers conga through the party, trampling whoever will not join [harm 1 dodge].
        move: {village: side}
      - text: Solace calls his porters to <at hub>. On the way there, he uses his corkscrew on everyone.
        move: {solace: hub, porters: hub}
      - text: The crate goes below. The village never remembers its dead, or learns from them.
        move: {solace: gone, porters: gone}
      gate:
        text: Two hundred jars hang across this way on threads. A touch breaks one, and the sobbing brings the porters.
        ways: Crawl beneath, cut them down one by one, or break them all from a distance and wait.
      wandering:
      - An imp [threat 1] flies over with a jar, and drops it if startled.
      - A drowned man [threat 2] whom nobody remembers grabs the nearest arm, to ask why.
      - A laughing child runs past, straight towards the nearest danger.
      errands:
      - goal: Solace’s own jar
        lead: A single white feather lies at the way in.
        text: A very old jar stands <spot>, circled by a flaming sword [threat 3]. It holds Solace’s grief for Heaven. One whiff, and he gives everything back.
      - goal: the bill of sale
        lead: An imp with an inkpot scuttled in here.
        text: An imp notary [threat 2] copies the bill of sale <spot>. It lets any seller cancel by naming their dead. The names are on the back, and it bites.
      ends:
      - If the grief is returned, the village weeps for a week, and builds a bridge. The woman keeps her farm, and gives the party her savings [worth 3].
      - If it is shipped, two children drown that summer, and nobody minds.
    - titles: [Accept Nothing, The Most Generous Man Alive, Bearer to Be Damned]
      avoid: [catacombs, glacier]
      scale: place
      shape: stop-the-foe
      opening: Lucan Devereux’s damnation falls due tonight, but he can pass it on with any gift. He has invited an almshouse here for a treat, and has just given Widow Pim a sugar mouse. The Collector would rather have Lucan, but must take whoever holds the debt.
      hook: A devil in a black hat asks for a word. Tonight he must damn an innocent widow, on a technicality, and it offends him. Get the debt back onto Lucan Devereux, and he will strike out one sin for each of you. Accept nothing from anyone.
      rule: The debt is a black halo, which passes to whoever accepts a gift from its bearer.
      rulings:
      - An object or a helping hand is a gift. Words, sales, thefts and things planted are not.
      - The bearer cannot be killed. Animals cannot bear it.
      - Lucan accepts only in vanity, or in terror. If he dies first, the bearer is damned.
      tick: whenever the halo changes heads by accident
      solution:
      - The Collector explains, at <at door>. One of the party takes on Widow Pim’s halo, at <at far>.
      - Dodging the footmen at <at hub>, they prepare the medal and recruit the matron.
      - They duel Lucan for his soul, then chase his parcels.
      showdown:
        begins: When the halo’s bearer corners Lucan, wherever he is, he draws. Midnight starts to strike, and will take six rounds.
        each-round: Lucan stabs one of the bearer’s friends [harm 2 endure]. The footmen try to drag the bearer off.
        won: Make Lucan accept something from the bearer before the last stroke, such as the medal, medicine, or a hand as he falls. The Collector does the rest.
        lost: The Collector takes the bearer, with apologies. Lucan sends a wreath.
        after: Lucan meant to leave no witnesses. Two almsmen have wandered off with ticking parcels [harm 3 dodge], to <at near> and <at far>. Nobody has ever given them presents before. Buy, swap or steal each, and throw it clear.
      pieces:
        lucan:
          who: Lucan Devereux
          at: deep
          look: A beautiful man with a swordstick, his hands clasped firmly behind him.
          text: He waits <spot>, among wrapped presents.
          wants: to accept nothing until midnight
          manner: Insists on paying for everything. Accused, he agrees charmingly, and calls the footmen. He is vain, and terrified of illness.
          threat: {rank: 3, armour: 1}
          special: His blade is envenomed [harm 2 endure].
        pim:
          who: Widow Pim
          at: far
          look: A beaming old woman with a sugar mouse and a smoking black halo.
          text: She sits <spot>, with a dozen almsfolk.
          wants: to thank the kind gentleman
          manner: Cannot see the halo. Offers strangers a peppermint, which passes the halo. Told the truth, she parts with it only to a volunteer.
        footmen:
          who: the footmen
          at: hub
          look: Four big footmen with trays of sweets, and cudgels under the trays.
          text: They stand <spot>.
          wants: the widow kept away from their master
          manner: Are charming to anyone without a halo. They tie up its bearer, and fight whoever objects.
          threat: {rank: 2, number: 4, armour: 1}
        devil:
          who: the Collector
          at: door
          look: A tall devil in a black hat, holding a watch.
          text: He waits <spot>.
          wants: a fair result
          manner: Answers questions about the rule truthfully. Mentions the medal and the matron. He accepts no gifts, and may not fight.
          threat: {rank: 5}
      uses:
      - A mantrap lies <spot> [harm 2 dodge]. A footman caught in it would gladly accept a hand.
      - Lucan’s boarhound [threat 3] is chained <spot>, by a heap of presents [worth 2]. Its teeth cannot kill the halo’s bearer.
      - A pot of pepper stands <nook>. Whoever sneezes takes any handkerchief offered.
      levers:
      - at: side
        text: A gold medal lies <nook>, inscribed To Our Benefactor. Presented before a cheering crowd, it is more than Lucan could refuse.
        snag: The crowd must be the almsfolk, who walk slowly, and take anything offered, halo and all.
        rumour: The almshouse has clubbed together for a surprise, and hidden it at <where>.
      - at: near
        text: The almshouse matron sits <spot>. Won over, she tells Lucan that his next scratch will fester. Once wounded, he snatches at any medicine.
        snag: She thinks him a saint, until she sees Widow Pim’s halo and hears the Collector.
        rumour: The matron is resting her feet at <where>.
      secrets:
      - at: side
        text: A dried orange lies <nook>, with a diary. Lucan signed nothing. He got the debt at six, from a kind gentleman, who is now Bishop Aldous.
        out: Lucan sobs that he got the debt at six, from a bishop. The Collector would allow a week to return it. Does one of the party bear it, or does Lucan burn?
        when: after
        end: If someone takes the halo, they have seven days to make a bishop accept a present.
        rumour: He keeps a very old piece of fruit at <where>.
      steps:
      - text: The footmen go to sit on Widow Pim, for safety.
        move: {footmen: pim}
      - text: Lucan slips away to <at near>, leaving a wrapped mantrap in the party’s path [harm 2 dodge].
        move: {lucan: near}
      - text: The footmen drag Widow Pim, or whoever now has the halo, to a trunk at <at hub>. The Collector strolls there.
        move: {devil: hub, footmen: hub, pim: hub}
      - text: The Collector takes whoever has the halo, and raises his hat to Lucan.
        move: {devil: gone}
      gate:
        text: A locked, spiked gate closes this way [harm 1 dodge]. A page behind it kindly offers the key.
        ways: Accept the key, which is safe, since he has no halo. Or buy it, steal it or climb.
      wandering:
      - An almsman offers a toffee to the party, and would accept anything at all.
      - Lucan’s fencing master [threat 3] offers first blow, as a courtesy.
      - A parcel lies in the path, ticking. It explodes if opened [harm 3 dodge].
      errands:
      - goal: Lucan’s old nurse
        lead: A pair of knitting needles marks the way in.
        text: Lucan’s nurse is locked up <spot>, behind two guards [threat 2]. He has never once refused her cocoa. She will take the halo and make it, if promised that he will not burn.
      - goal: the first contract
        lead: Scorched hoofprints go in, very old ones.
        text: The bishop’s contract lies <spot>, under a sleeping hellcat [threat 3]. It says that the debt returns to the signer if anyone accepts it knowingly, and asks nothing back.
      ends:
      - If Lucan is taken, each of the party loses one sin, and his heirs send duellists. The presents [worth 3] are safe to keep.
      - If Widow Pim is taken, she offers the Collector a peppermint on the way down. He very nearly accepts.
