troubles:
  judgement:
    about: Guilt, debt and punishment that outlast the grave.
    signs:
    - A noose lies <spot>, tied for practice.
    - A pair of scales hangs <spot>, with one pan weighted.
    - A confession lies <nook>, signed with a broken hand.
    - A branding iron is cooling <spot>.
    - A basin stands <spot>, where someone washed and washed.
    - Thirty coins lie <nook>, thrown down.
    - A petition lies <spot>, with its seal unbroken.
    - A name has been chiselled away <spot>.
    - Fetters lie <nook>, small enough for a child.
    - An eye is painted <spot>, and has been scratched out.
    - A tally stick lies <nook>, with notches added later.
    - Stones are piled <spot>, each the size of a fist.
    - I DID NOT is cut <spot>, very deep.
    - A blindfold lies <nook>, with two holes in it.
    - A straw lies <spot>, shorter than the rest.
    spread:
    - The condemned were rested here, on their way.
    - A witness was brought here, and did not give evidence.
    - Forfeited goods were stored here, and never listed.
    - Someone came here to do penance, and found it was not enough.
    - Oaths were sworn here, when it mattered that they be kept.
    - The guilty have always run this way, and it has never helped.
    plots:
    - titles: [The Hanging Judge, Assize of the Dead, All Are Guilty]
      shape: stop-the-foe
      opening: Judge Marrow hanged four hundred people, and has not let death stop him. He holds court here, and his bailiffs bring in anyone from the road. Every trial ends the same way. Seven people are waiting, and he means to clear the list tonight.
      hook: There are fresh bodies on the old gibbet, each with a label. Stole an apple. Lied to her mother. A carter says that dead men took his wife this morning, for short measure. He gives you a summons, which has your own names on it.
      rule: Whoever is truly accused aloud of a wrong here is seized by a noose from above [harm 2 dodge]. Whoever confesses it first is safe from it.
      rulings:
      - A false charge nooses the accuser. Each wrong works once.
      - It holds for the dead too. The Judge knows one wrong of everyone.
      tick: whenever someone is hanged
      solution:
      - The party confesses what it dares, and hangs the bailiffs with their own crimes.
      - They hear the prisoners, at <at far>, and dig into the Judge’s past.
      - They answer their summons, at <at deep>, and bring a charge of their own.
      showdown:
        begins: The Judge puts on the black cap, and asks how they plead. Any bailiffs who are left bar the exits.
        each-round: He accuses one person of something that they have not confessed. The hangman attacks another. The party may lay one charge.
        won: Three true charges hang him. Any of his lesser cruelties counts once, but one must be the death of his son.
        lost: They are condemned, and put with the prisoners until the next step. The hangman can be talked to.
      pieces:
        judge:
          who: Judge Marrow
          at: deep
          look: A dried man in scarlet, with a rope mark under his bands.
          text: He sits <spot>, writing.
          wants: a clear list
          manner: Never leaves a charge unheard, even against himself. Weapons do nothing to him.
          threat: {rank: 5}
          special: His gavel strikes one person dumb for a round [harm 0 resist].
        bailiffs:
          who: the bailiffs
          at: hub
          look: Four hanged men, with their heads on one side.
          text: They wait <spot>, with irons.
          wants: more prisoners
          manner: Arrest everyone. Each still wears the label of his own crime, on his back.
          threat: {rank: 2, number: 4, armour: 1}
        hangman:
          who: the hangman
          at: near
          look: A huge living man, hooded, with raw hands.
          text: He splices rope <spot>.
          wants: to be let off
          manner: Serves to put off his own trial. He helps anyone who hears his confession to the end.
          threat: {rank: 4}
        held:
          who: the prisoners
          at: far
          look: Seven people, each with a label round the neck.
          text: They are chained <spot>.
          wants: mercy
          manner: Have seen how the nooses work. One, an old clerk, served the Judge in life, and knows that he took bribes.
      uses:
      - A bundle of old labels lies <nook>. One shows that the Judge hanged a child of eight.
      - A murderer [threat 4] is caged <spot>, with his loot [worth 3]. He boasts of everything but one killing, which is tattooed on him.
      - A sharp sickle on a pole lies <spot>. It cuts down a hanged friend in one round.
      levers:
      - at: side
        text: A trial record lies <nook>. The Judge hanged his own son, knowing him innocent, so as to seem impartial.
        snag: It is at the top of a heap of hanged men, who clutch [harm 2 dodge]. Their labels must be read, to quiet them.
        rumour: One case was never filed, and lies at <where>.
      - at: door
        text: A royal pardon lies <nook>, blank, on a dead messenger. It frees one person, or cancels one charge.
        snag: The messenger [threat 2] gives it up only to someone who confesses a real crime, before the whole party.
        rumour: A pardon once came too late, and got as far as <where>.
      secrets:
      - at: far
        text: One prisoner, the carter’s wife, has a second label hidden. She poisoned her first husband, and two lodgers.
        out: As the noose takes him, the Judge says that one of the seven deserves it, and names the carter’s wife. She asks the party who they will believe.
        end: If she goes home, the carter is dead in two years. A charge spoken here would settle it.
        rumour: One of the prisoners at <where> has not confessed everything.
      steps:
      - text: The bailiffs go to serve the party’s summons, with irons.
        move: {bailiffs: near}
      - text: The hangman takes two prisoners to the Judge. They do not come back.
        move: {hangman: deep}
      - text: The bailiffs bring in the rest, and anyone found with them.
        move: {bailiffs: deep, held: deep}
      - text: The list is cleared. The Judge goes on circuit.
        move: {held: gone, judge: gone}
      gate:
        text: Nooses hang thick across this way, and feel for necks [harm 2 dodge].
        ways: Confess something new, crawl, or send a dummy ahead.
      wandering:
      - An informer’s ghost [threat 1] listens, and runs to tell the Judge.
      - A hanged woman [threat 2] accuses the party of coming too late.
      - A gibbet cage drops [harm 2 dodge].
      errands:
      - goal: the Judge’s son
        lead: A broken rope lies at the way in.
        text: A young ghost hangs <spot>, over a deep drop [harm 2 dodge]. Cut down, he comes to court, and his presence is worth two charges.
      - goal: the black cap
        lead: Black threads lead in.
        text: A spare cap lies <spot>, guarded by a dead usher [threat 3]. The bailiffs obey whoever wears it.
      ends:
      - If he hangs, all the ropes rot. Four hundred people’s fines [worth 4] are under his seat.
      - If not, he sits next in the party’s home town.
    - titles: [The Furies’ Guest, Sanctuary, Blood Calls]
      avoid: [farmstead, gaol, sewer, wizards-tower, wreck]
      shape: escort
      opening: Orrin killed his father, and three Kindly Ones have hunted him ever since. He has crawled in here, where there is an altar at which such blood can be washed off. His sister has come to see that he never reaches it. He has not slept for nine days.
      hook: A boy of fifteen lies in the road, with his hands wrapped in rags that keep soaking through. He asks you to get him to the altar in there. He did do it, he says. Behind him, three old women have stopped to wait.
      rule: The Kindly Ones follow the blood on Orrin’s hands, and scourge whoever has most of it on them. It rubs off on anything, and never dries.
      rulings:
      - Taking his hand draws them to you for a minute.
      - They harm nobody else, and stop to lap up any that is spilled.
      tick: whenever Orrin falls asleep or is left alone
      solution:
      - The party brings Orrin in from <at door>, taking turns to bear his guilt.
      - They smear false trails, and get past his sister’s men at <at hub>.
      - They speak for him at the altar, at <at deep>.
      showdown:
        begins: Orrin lays his hands on the altar. The Kindly Ones ask who speaks for him, and his sister who speaks against.
        each-round: They scourge whoever is bloodiest. The sister’s men try to drag him off. One person may plead, and each new reason counts.
        won: Three reasons wash him clean. Each of the party who has taken the blood willingly is one, and so is each thing found.
        lost: They drive him, mad, to <at far>. He can be fetched back once, if someone takes all the blood.
      pieces:
        orrin:
          who: Orrin
          at: door
          look: A thin boy, dripping red from both hands.
          text: He lies <spot>.
          wants: to sleep
          manner: Will not say why he did it. He walks if he is led, and tries to give himself up when anyone is hurt.
        furies:
          who: the Kindly Ones
          at: near
          look: Three old women with dogs’ feet, and whips of brass.
          text: They sit <spot>, sniffing.
          wants: what is owed
          manner: Walk just behind, and answer questions truthfully. They care for blood, and have never been asked to care for reasons.
          threat: {rank: 5, number: 3}
          special: The whip brings madness [harm 2 resist].
        sister:
          who: Ismene’s men
          at: hub
          look: A girl in deep mourning, and five of her father’s spearmen.
          text: They wait <spot>.
          wants: him dead
          manner: Ismene adored her father. Her men block and kill. She stops if she is shown what he meant to do.
          threat: {rank: 2, number: 5, armour: 1}
      things:
      - at: deep
        text: The altar stands <spot>, a plain stone with a basin, in which water is rising.
        rumour: Blood was once washed off at <where>.
      uses:
      - A goat is tethered <spot>. Smeared and loosed, it would lead them off for a turn.
      - A leper sits <spot>, who offers to take the blood for a while, for company.
      - A lion [threat 4] lies <spot>, on old offerings [worth 3]. The Kindly Ones would deal with it, if it were marked.
      levers:
      - at: side
        text: The family’s old nurse hides <spot>. She saw the father sharpening a knife, to sacrifice Ismene for a fair wind.
        snag: She swore silence on her soul, and must be released by Orrin, who refuses. The spearmen want her dead.
        rumour: An old servant has followed them to <where>.
      - at: far
        text: The father’s ghost stands <spot>. Made to come to the altar, he cannot lie there.
        snag: He fights [threat 3], and can be held only by hands with his blood on them.
        rumour: The dead man himself has been seen at <where>.
      secrets:
      - at: side
        text: A child’s garland lies <nook>, made for a sacrifice, with Ismene’s name. Orrin has kept silent so that she need never know.
        out: At the altar, Orrin begs the party not to give the true reason. It would clear him at once, and his sister is listening.
        end: If she hears, he is clean, and she never speaks again. If not, she hates him all her life.
        rumour: The boy threw something away at <where>.
      steps:
      - text: The Kindly Ones rise, and come to Orrin.
        move: {furies: orrin}
      - text: Ismene’s men come looking, with spears levelled.
        move: {sister: near}
      - text: Ismene goes to foul the altar. The blood now runs so fast that everyone near Orrin is marked.
        move: {sister: deep}
      - text: Orrin tears out his own throat. The Kindly Ones turn to look at Ismene.
        move: {orrin: gone}
      gate:
        text: Brass snakes cover this way, and strike at anyone bloodied [harm 2 endure].
        ways: Carry him over on clean shoulders, draw them off with a rag, or burn them.
      wandering:
      - A spearman [threat 2] throws from hiding, at the boy.
      - Flies [threat 1] come in a cloud, for the blood.
      - Another of the hunted [threat 3], forty years mad, wants to trade hands.
      errands:
      - goal: a night’s sleep
        lead: Poppies grow at the way in.
        text: A ring of white stones lies <spot>, beyond a ditch of snakes [harm 2 endure]. The Kindly Ones cannot enter. Resting there sets the clock back a step.
      - goal: the old law
        lead: Worn letters run along the way in.
        text: A tablet stands <spot>, with a bronze guardian [threat 3]. It says that blood shed to save blood is half paid. That counts as two reasons.
      ends:
      - If he is washed, he sleeps for three days. He gives the party his father’s sword [worth 3], and does not want it named.
      - Anyone who bore the blood keeps a red thumb.
    - titles: [The Debt Collector, To the Third Generation, Pound for Pound]
      scale: place
      shape: heist
      opening: A moneylender called Sabine Roake takes pledges of flesh, sight and years, and keeps them here in jars. A whole village defaulted after the flood. Tonight she sells the pledges to a buyer from below, and they can never be redeemed.
      hook: A blind man is led to you by a woman with no voice. They borrowed seed, he says, and pledged what they had. It is all in there, on shelves. They have nothing left to pay you with, but there are other things on those shelves.
      rule: Whoever opens a jar has what is in it, until they breathe it back. Each is labelled, such as Sight, Strength, Voice or Ten Years.
      rulings:
      - A second Sight sees in the dark, and a second Strength lifts anything. One jar at a time.
      - An empty jar, held to someone’s mouth, takes one such thing [harm 0 resist].
      tick: whenever a jar is broken
      solution:
      - The party comes as borrowers, and looks over the shelves and the guards at <at hub>.
      - With borrowed gifts, they get the village’s crate away from <at deep>.
      - They carry it out, and the buyer arrives.
      showdown:
        begins: When the crate moves, every jar rings. Roake drinks three, and comes with her bailiffs.
        each-round: Roake strikes twice, or holds a jar to someone’s mouth. The bailiffs go for the bearers. Each hit on a bearer breaks one villager’s pledge.
        won: Carry it through <at door>, or burn the ledger, which takes two rounds. Jarring Roake’s stolen years kills her.
        lost: She takes one pledge from each of the beaten, and lets them go. They may try again without it.
      pieces:
        roake:
          who: Sabine Roake
          at: deep
          look: A woman of thirty, with an old voice and someone else’s eyes.
          text: She checks her stock <spot>.
          wants: what is due
          manner: Lends to anyone, and shows clients round. She never cheats, and never forgives. She leaves her shelves only to value something rare.
          threat: {rank: 4}
          special: She has the strength of four men.
        bailiffs:
          who: the bailiffs
          at: hub
          look: Three big men, with the blank faces of those who have pledged their pity.
          text: They stand <spot>.
          wants: to work off their own debts
          manner: Search everyone who leaves. Given back his Pity, each sits down and weeps.
          threat: {rank: 3, number: 3}
        buyer:
          who: the buyer
          at: far
          look: A gentleman in grey, round whom the air shakes with heat.
          text: He waits <spot>, with a cart.
          wants: a bargain
          manner: Takes no side until he has paid. He would as soon buy Roake’s own contract, if it were offered.
          threat: {rank: 5}
          special: His handshake brands [harm 3 resist].
      uses:
      - Two empty jars lie <nook>, with a full one marked Nimbleness.
      - Three jars marked Pity stand high up <spot>, on a shelf that is rigged to fall [harm 2 dodge].
      - A jar marked Rage shakes <spot>, on top of a cashbox [worth 3]. Whoever breaks it attacks everyone [harm 1 resist].
      levers:
      - at: side
        text: Roake’s ledger lies <spot>, chained. If it burns, every pledge flies home.
        snag: A clerk with six people’s hearing [threat 2] guards it. It is vellum, and needs oil.
        rumour: The accounts are kept at <where>, in perfect silence.
      - at: near
        text: Roake’s own bond lies <nook>. She is forty years overdue, to the buyer’s master.
        snag: It is in a box that takes the opener’s sight for a turn. The buyer wants a witness’s signature, in blood.
        rumour: She keeps one paper at <where> that she never looks at.
      secrets:
      - at: side
        text: A page lies <nook>. The blind man pledged his daughter’s Wits before his own eyes. Her jar was sold last week, and Roake knows where.
        out: Beaten, Roake offers the address of the one jar that is missing, a child’s Wits, in return for her ledger. The blind man begs them to agree.
        end: If she keeps the ledger, she starts again elsewhere. If not, one girl never learns to speak.
        rumour: One jar is gone from the row at <where>.
      steps:
      - text: The bailiffs make their round, and take a pledge from any trespasser.
        move: {bailiffs: near}
      - text: The buyer goes in to inspect the goods, and tastes one.
        move: {buyer: deep}
      - text: The crate is carried towards the cart, with everyone guarding it.
        move: {roake: hub, buyer: hub, bailiffs: hub}
      - text: The sale is made. The village stays as it is, and so do its children.
        move: {buyer: gone}
      gate:
        text: An iron door closes this way. It opens for a pledge, breathed into its lock.
        ways: Pay with someone else’s jar, lift it with a second Strength, or pay and steal it back.
      wandering:
      - A debtor with no Fear [threat 2] has come to kill Roake, and anyone else.
      - A hound with a man’s Cunning [threat 3] pretends to be friendly.
      - A cracked jar leaks someone’s Grief across the path [harm 1 resist].
      errands:
      - goal: a thief’s whole craft
        lead: A picklock lies at the way in.
        text: A jar marked Burglary stands <spot>, behind three traps [harm 2 dodge]. Its opener can move the crate without a sound.
      - goal: the flood’s cause
        lead: A sluice-keeper’s cap lies here.
        text: A man with no Conscience [threat 2] lives <spot>. Roake paid him to break the dyke. His word voids every loan, and the buyer will not touch stolen goods.
      ends:
      - If the pledges go home, the village sees, speaks and stands straight. The unclaimed jars [worth 3] are the party’s.
      - If Roake lives, she enters the loss against their names, and their children’s.
