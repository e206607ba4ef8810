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
      avoid: [glacier, hollow-tree, marsh, skerries, watermill]
      shape: two-factions
      opening: The devil Malphas contracted to serve Auntie Philomena until she was satisfied. Fifty years on she is not, and Hell’s sappers have tunnelled up here to fetch him. If she praises him, he is free and her soul is forfeit. If she does not, Hell opens a permanent pit.
      hook: The ground has been getting warmer all week. A devil in an apron slips you a note, with a shaking claw. “Get her to say Well Done, and have one wish, no catch. Otherwise my colleagues will fetch me, and the parish goes too.”
      rule: Whoever is justly criticised here must stop and put the fault right, before doing anything else.
      rulings:
      - The fault must be real and mendable, such as a loose bootlace. Each works once.
      - Philomena has no faults that anyone has found. The sappers are covered in them.
      tick: whenever anyone loses their temper with Philomena
      solution:
      - Malphas, at <at near>, Philomena, at <at hub>, and the sappers, at <at deep>, each make the party an offer.
      - The party takes a side, and sabotages either the housework or the tunnel.
      - The side that they have crossed comes for them.
      showdown:
        begins: When the party’s plan shows, the sappers charge, and Philomena orders Malphas to clear the room. He attacks whoever she points at.
        each-round: Three sappers lob brimstone, and three use picks. Philomena criticises one of the party, who loses the round. Criticism works on imps too.
        won: Keep Concepta talking for three rounds, and Philomena says Well Done. Or drag the font for three rounds, and tip it down the hole.
        lost: The sappers carry Philomena off towards the hole, complaining.
      pieces:
        auntie:
          who: Auntie Philomena
          at: hub
          look: A small, upright woman, running one white glove over everything.
          text: She inspects for dust <spot>.
          wants: things done properly
          manner: Criticises each visitor, then asks them to get rid of the sappers, for her silver [worth 3]. She praises nothing, except to spite her sister.
          threat: {rank: 3}
          special: Her carpet beater has been blessed.
        devil:
          who: Malphas
          at: near
          look: A devil in an apron, his horns worn to stubs.
          text: He polishes spoons <spot>.
          wants: one word of praise
          manner: Must obey Philomena, and defend her. He explains the contract, but leaves out her soul unless asked. He would stay willingly if she once said please.
          threat: {rank: 4}
          special: He breathes fire, tidily [harm 2 dodge].
        sappers:
          who: Hell’s sappers
          at: deep
          look: Six sooty imps with picks, their buttons all done up wrong.
          text: They are widening a red-hot hole <spot>.
          wants: Malphas, by any means
          manner: Offer gold [worth 3] for help in freeing Malphas. They attack anyone carrying holy water. They would go home with a signed refusal from him.
          threat: {rank: 2, number: 6, armour: 1}
          special: They lob brimstone charges [harm 2 dodge].
      uses:
      - A book of etiquette lies <nook>. Its holder can find a fault in anyone but Philomena, as often as needed.
      - A hellhound [threat 3] lies <spot>, with muddy paws.
      - A vent of brimstone roars <spot> [harm 2 dodge]. An imp has left its cover off, and could be told so.
      levers:
      - at: far
        text: Philomena’s sister Concepta sits <spot>, visiting. If she sneered at Malphas’s work, Philomena would declare it perfect.
        snag: Concepta thinks that he is wonderful. The party must spoil something that he has cleaned, while he fights to stop them.
        rumour: The sister has come to stay at <where>, and they are not speaking.
      - at: side
        text: A stone font of holy water stands <spot>. Tipped down the sappers’ hole, it would seal it for a century.
        snag: It takes three to carry, and slops. Malphas and the sappers will both attack it, unless kept busy.
        rumour: Philomena keeps something at <where> that her servant will not dust.
      secrets:
      - at: side
        text: Fifty birthday cards are tied up <nook>, all from Malphas. He is Philomena’s only friend. With them is a war banner, which he will raise when freed.
        out: Before either side wins, Philomena says that Malphas was going to start a war, and she has complained for fifty years to prevent it. She is very tired.
        end: If Malphas is freed, a war begins in spring. If he stays, somebody must take over the complaining when she dies.
        rumour: She keeps something at <where>, tied with ribbon.
      steps:
      - text: The sappers send up a raiding party, which blasts the ground from under the party [harm 2 dodge].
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
      opening: After the ferry sank, a devil called Solace bought a village’s grief, and is crating it here for Hell. The bereaved are cheerful, and cannot recall their dead. They have stopped fencing the river, and their children play in it. The crates go below tonight.
      hook: A smiling woman shows you a man’s cap. She cannot think whose it is, or put it down. A Mister Solace bought something from everyone in her village, and she would like it back. She offers her farm, since it seems too big for one.
      rule: Grief is kept in jars. Whoever is near when one breaks sobs helplessly for a moment [harm 0 resist], and remembers a stranger’s dead.
      rulings:
      - Devils have never felt it, and get no save. A jar can be thrown thirty feet.
      - A jar that is drunk goes home to its owner, and the drinker is unharmed.
      tick: whenever a jar breaks
      solution:
      - The party cases the depot as customers, and pockets whatever jars it can.
      - They lure Solace from the great crate at <at deep>, or bring him a mourner that he missed.
      - They wheel three hundred griefs out past the porters, without a jolt.
      showdown:
        begins: Solace learns what the party has done, and comes with the porters. The cheerful villagers link arms across the way out.
        each-round: Solace uncorks one person. The porters hook whoever has the crate or the dog. A hit on the crate breaks a jar, over everybody.
        won: Fell Solace with two jars running, or keep the dog alive at his feet for two rounds. One jar scatters the villagers.
        lost: He takes each beaten person’s worst memory, and lets them go, smiling. They have until the next step to remember why they came.
      pieces:
        solace:
          who: Mister Solace
          at: deep
          look: A soft-spoken gentleman in dove grey, with a corkscrew.
          text: He packs jars <spot>, into one great crate.
          wants: the shipment to go on time
          manner: Offers good money [worth 2] for anyone’s worst memory. He kills thieves, regretfully. His contract needed every mourner’s consent, and he honours it.
          threat: {rank: 4, armour: 1}
          special: His corkscrew draws out the will to fight [harm 2 resist].
        porters:
          who: the porters
          at: hub
          look: Three horned porters in felt slippers, moving very gently.
          text: They stack empty crates <spot>.
          wants: no breakages
          manner: Pass anyone who has come to sell, and search those who leave. They will not strike someone holding a jar, but grab for it.
          threat: {rank: 3, number: 3}
          special: Their hooks drag a victim ten feet.
        village:
          who: the villagers
          at: near
          look: A dozen people in black, having a picnic.
          text: They sing <spot>.
          wants: everyone to cheer up
          manner: Tell all that they know, gaily. Most want to stay like this, and mob anyone who threatens the sale. A whiff of their own grief turns them.
          threat: {rank: 1, number: 12}
      uses:
      - Three reject jars lie <nook>, labelled Hamster, Hair and Youth. They are weak, but work.
      - A jar is balanced <spot> on a tripwire, as an alarm. It can be lifted off.
      - A gargoyle [threat 3] guards six full jars <spot>. It has been near them too long, and wants to talk.
      levers:
      - at: far
        text: The ferryman’s dog lies <spot>, still grieving. Nobody asked its consent. Brought before Solace, it voids the whole sale.
        snag: It bites [threat 2], and will not leave its master’s boots. The porters have orders to kill it on sight.
        rumour: Something has been howling at <where> ever since the ferry sank.
      - at: side
        text: A porter’s smock, horns and padded barrow lie <nook>. With them, two people could wheel the great crate out.
        snag: Solace must first be called away, as by a customer. Any jolt breaks a jar, and real porters do not cry.
        rumour: One of the porters has gone off sick from <where>, and left his things.
      secrets:
      - at: near
        text: The ferry’s owner sits <spot>, whistling. He overloaded the boat. A doctor’s note in his hat says that his grief was killing him.
        out: When the grief is won, the owner’s small daughter asks the party to lose his jar. Her aunt says that then he will overload the next ferry too.
        end: If the owner gets his grief, he fences the river and is dead by winter. If not, he buys a bigger boat.
        rumour: The happiest man of all is at <where>.
      steps:
      - text: The porters go to deal with the dog, beating anyone in their way.
        move: {porters: far}
      - text: The villagers start a conga, and sweep the party into the nearest Danger [harm 1 dodge].
        move: {village: side}
      - text: Solace brings the great crate out on his back, with the porters as guards. He uncorks everyone he meets.
        move: {solace: hub, porters: hub}
      - text: The crate goes below. The village never remembers its dead, or learns from them.
        move: {solace: gone, porters: gone}
      gate:
        text: Two hundred jars hang across this way on threads, an inch apart.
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
      avoid: [desert, mountain-pass]
      shape: stop-the-foe
      opening: Lucan Devereux’s damnation falls due tonight, but it passes to whoever last accepted a gift. He has invited an almshouse here for a treat, and has just given Widow Pim a sugar mouse. The Collector would rather have Lucan, but must take whoever holds the debt.
      hook: A devil in a black hat asks for a word. Tonight he must damn an innocent widow, on a technicality, and it offends him. Get the debt back onto Lucan Devereux, and he will strike out one sin for each of you. Accept nothing from anyone.
      rule: The debt shows as a smoking black halo. When its bearer gives a gift and it is accepted, the halo passes to the receiver.
      rulings:
      - Anything freely taken is a gift, even advice or a hand up. Sales and thefts are not.
      - The bearer cannot be killed, since Hell wants them fresh. Only people and devils can bear it.
      tick: whenever the halo changes heads
      solution:
      - The party finds Widow Pim at <at far>, and one of them takes on her damnation.
      - Refusing every kindness, they work their way into Lucan’s treat, past the footmen at <at hub>.
      - They pass the halo to him, and keep it there until midnight.
      showdown:
        begins: Once the halo is on Lucan, midnight is four rounds away. He grabs an armful of presents, and runs for the almsfolk.
        each-round: He stabs whoever blocks him, and throws a gift at another, who catches it unless they save [harm 0 resist]. Any footmen clear his path.
        won: Keep him from the almsfolk, and accept nothing, for all four rounds. If the halo moves, there is still time to move it back.
        lost: The Collector takes whoever has it. If that is one of the party, he allows them a week to settle their affairs.
      pieces:
        lucan:
          who: Lucan Devereux
          at: deep
          look: A beautiful man with a swordstick, his hands clasped firmly behind him.
          text: He waits <spot>, among wrapped presents.
          wants: to accept nothing until midnight
          manner: Insists on paying for everything. He is vain, and catches what is thrown at his face. With the halo, he runs to press gifts on the almsfolk.
          threat: {rank: 3, armour: 1}
          special: His blade is envenomed [harm 2 endure].
        pim:
          who: Widow Pim
          at: far
          look: A beaming old woman with a sugar mouse and a smoking black halo.
          text: She sits <spot>, with a dozen almsfolk.
          wants: to thank the kind gentleman
          manner: Has no idea. She offers everyone a peppermint, which passes the halo. Told the truth, she refuses to give it to anyone but Lucan.
        footmen:
          who: the footmen
          at: hub
          look: Four big footmen with trays of sweets, and cudgels under the trays.
          text: They stand <spot>.
          wants: the widow kept away from their master
          manner: Are charming to anyone without a halo. They tie up its bearer, and fight whoever objects. They desert if their wages are doubled.
          threat: {rank: 2, number: 4, armour: 1}
        devil:
          who: the Collector
          at: door
          look: A tall devil in a black hat, holding a watch.
          text: He waits <spot>.
          wants: a fair result
          manner: Answers questions about the rule truthfully. He accepts no gifts, and may not help.
          threat: {rank: 5}
      uses:
      - A mantrap lies <spot> [harm 2 dodge]. Anyone caught in it would gladly accept a hand.
      - Lucan’s boarhound [threat 3] is chained <spot>, by a heap of presents [worth 2]. Its teeth cannot kill the halo’s bearer.
      - A pot of pepper stands <nook>. Whoever thanks a “Bless you” has accepted a blessing.
      levers:
      - at: side
        text: A gold medal lies <nook>, inscribed To Our Benefactor. Presented by the halo’s bearer before a cheering crowd, it is more than Lucan could refuse.
        snag: The crowd must be the almsfolk, who walk slowly. He will try to pass it straight on to one of them.
        rumour: The almshouse has clubbed together for a surprise, and hidden it at <where>.
      - at: near
        text: An apothecary’s case lies <nook>, with a stinging nettle draught and its antidote. Lucan, poisoned, would snatch at a cure.
        snag: He must be scratched with it in a fight. He throws a coin in payment, which must not be caught.
        rumour: The matron left her medicines at <where>.
      secrets:
      - at: side
        text: A dried orange lies <nook>, with a diary. Lucan signed nothing. He got the debt at six, from a kind gentleman, who is now Bishop Aldous.
        out: Once Lucan has the halo, he tells of the orange. The Collector confirms it, and would allow a week to reach the bishop, if one of the party bears the debt.
        end: If someone takes the halo, they have seven days to make a bishop accept a present.
        rumour: He keeps a very old piece of fruit at <where>.
      steps:
      - text: The footmen go to sit on Widow Pim, for safety.
        move: {footmen: pim}
      - text: Lucan slips away from his presents, leaving a wrapped mantrap in the party’s path [harm 2 dodge].
        move: {lucan: near}
      - text: The footmen hunt down the halo’s bearer, to bury them in a trunk. The Collector starts walking.
        move: {devil: hub, footmen: hub}
      - text: The Collector takes whoever has the halo, and raises his hat to Lucan.
        move: {devil: gone}
      gate:
        text: A locked, spiked gate closes this way [harm 1 dodge]. A page behind it kindly offers the key.
        ways: Buy the key, steal it with a pole, or climb.
      wandering:
      - An almsman offers a toffee to the party, and would accept anything at all.
      - Lucan’s fencing master [threat 3] offers first blow, as a courtesy.
      - A parcel lies in the path, ticking [harm 2 dodge].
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
