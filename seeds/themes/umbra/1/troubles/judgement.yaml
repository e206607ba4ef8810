troubles:
  judgement:
    about: Guilt, debt and punishment that outlast the grave.
    signs:
    - A noose lies <spot>, cut through.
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
    - A blindfold lies <nook>, stiff with salt.
    - A straw lies <spot>, shorter than the rest.
    spread:
    - The condemned were rested here, on their way.
    - A witness was killed here, on the night before the trial.
    - The clothes of the hanged were stored here.
    - Someone came here to do penance, and found it was not enough.
    - Oaths were sworn here, when it mattered that they be kept.
    - The guilty have always run this way, and been taken here.
    plots:
    - titles: [The Hanging Judge, Assize of the Dead, All Are Guilty]
      shape: stop-the-foe
      opening: Judge Marrow hanged four hundred people, and has risen from his grave to go on. He holds court here, beyond the law, and hangs whoever his bailiffs bring in. Seven people are waiting, and he means to clear the list tonight.
      hook: There are fresh bodies on the old gibbet, each labelled with some small fault. One is a child. A carter says that dead men took his wife this morning, for giving short measure. They left a summons that bears your names.
      rule: Whoever is truly accused aloud of a wrong here, living or dead, is seized by a noose from above [harm 2 dodge].
      rulings:
      - A false or vague charge nooses the accuser. A lawful sentence is no wrong.
      - A wrong is spent once it is charged or confessed.
      - When the Judge accuses one of the party, that player says what the wrong was.
      tick: whenever someone is hanged
      solution:
      - The party faces the messenger, at <at door>, and hangs bailiffs with their own crimes.
      - They hear the prisoners, at <at far>, and dig out the trial record.
      - They trade charges with the Judge, then destroy his cap.
      showdown:
        begins: When the party comes before him, at <at deep>, the Judge puts on the black cap. He allows them one charge for each of his.
        each-round: He accuses one person, and the noose falls. The hangman attacks whoever last accused the Judge.
        won: Lay three true charges against him, and the third noose holds. He had a messenger stabbed, took bribes, and hanged his innocent son.
        lost: The last accuser’s tongue is cut out. The party is chained at <at far>, to hang at dawn.
        after: The old clerk puts on the black cap, and is possessed. He sits at <at hub>, guarded by four hanged men [threat 2], and starts to accuse the freed prisoners. The cap must be burned.
      pieces:
        judge:
          who: Judge Marrow
          at: deep
          look: A dried man in scarlet, with a rope mark under his bands.
          text: He sits <spot>, writing.
          wants: a clear list
          manner: Hears any charge, even against himself. Weapons do nothing to him.
          threat: {rank: 5}
        bailiffs:
          who: the bailiffs
          at: hub
          look: Four hanged men, with broken necks.
          text: They wait <spot>, with irons.
          wants: more prisoners
          manner: Arrest everyone. Labels on their backs name their crimes, which are theft, arson, perjury and poaching.
          threat: {rank: 2, number: 4, armour: 1}
        hangman:
          who: the hangman
          at: near
          look: A huge living man, hooded, with raw hands.
          text: He splices rope <spot>, with the prisoners’ key at his belt.
          wants: release from his office
          manner: Has confessed everything, so no noose takes him. He gives the key to anyone who promises three charges against the Judge. In court he dares not disobey.
          threat: {rank: 4}
        held:
          who: the prisoners
          at: far
          look: Seven people, each with a label round the neck.
          text: They are chained <spot>.
          wants: mercy
          manner: Explain the nooses. One, the Judge’s old clerk, can swear that he took bribes, but speaks only when all are unchained.
      uses:
      - An informers’ list lies <nook>. It shows that each bailiff also betrayed a friend.
      - A murderer [threat 4] is chained <spot>, beside his loot [worth 3]. His label says that he drowned his wife.
      - A sickle on a pole lies <spot>. It will cut one noose before any harm is done.
      levers:
      - at: side
        text: A trial record lies <nook>. The Judge hanged his own son, knowing him innocent, so as to seem impartial.
        snag: Hanged men lie on it, and clutch [harm 2 dodge] until someone prays for them.
        rumour: One case was never filed, and lies at <where>.
      - at: door
        text: A dead messenger sits <spot>, holding a pardon. The Judge had him stabbed, sooner than read it.
        snag: He [threat 2] attacks anyone who asks about it, until they confess a real crime.
        rumour: A pardon once came too late, and got as far as <where>.
      secrets:
      - at: far
        text: The carter’s wife is hiding a second label. She poisoned her first husband, over one long winter.
        out: The last case on the list is sound. The carter’s wife has poisoned three people. Does the party accuse her here, where it will hang her, or send her home?
        when: after
        end: If the carter’s wife hangs, he curses the party. If she goes home, he is dead in two years.
        rumour: One of the prisoners at <where> has not confessed everything.
      steps:
      - text: The bailiffs go to <at near>, and arrest anyone on the way.
        move: {bailiffs: near}
      - text: The hangman takes two prisoners to the Judge. They do not come back.
        move: {hangman: deep}
      - text: The bailiffs bring in the rest, and anyone found with them.
        move: {bailiffs: deep, held: deep}
      - text: The last prisoner hangs. The Judge takes his court to the next town.
        move: {held: gone, judge: gone}
      gate:
        text: Nooses hang thick across this way, and feel for necks [harm 2 dodge].
        ways: Confess something new, crawl, or cut them with a long blade.
      wandering:
      - An informer’s ghost [threat 1] listens, and runs to tell the Judge.
      - A hanged woman [threat 2] claws at any bare throat.
      - A rusted gibbet cage falls across the path [harm 2 dodge].
      errands:
      - goal: the Judge’s son
        lead: A broken rope lies at the way in.
        text: A young ghost hangs <spot>, and kicks [harm 2 dodge]. Cut down, he comes to court, and holds back the hangman.
      - goal: the Judge’s seal
        lead: Drops of black wax lead in.
        text: The seal lies <spot>, guarded by a dead usher [threat 3]. The bailiffs obey whoever holds it.
      ends:
      - If the Judge hangs, all the ropes rot. He leaves the forfeited goods of the dead [worth 4].
      - If not, he holds his next court in the party’s home town.
    - titles: [The Furies’ Guest, Sanctuary, Blood Calls]
      avoid: [farmstead, gaol, sewer, wizards-tower, wreck]
      shape: escort
      opening: Orrin killed his father, and three Kindly Ones hunt him for it. An ancient altar here will wash off the blood, if a witness swears to a just cause. His sister Ismene has come to see that he never reaches it.
      hook: A boy of fifteen lies in the road, with blood soaking through the rags on his hands. He needs the altar in there, and a witness. He has killed his father. Ahead of him, three old women have stopped to wait.
      rule: Whoever clasps Orrin’s hand takes the blood from it, and the Kindly Ones scourge only the one who has the blood.
      rulings:
      - Any clasp passes the blood on. Forcing it on an enemy needs a hit.
      - After one scourging, it returns to Orrin.
      - Rags and washing do nothing.
      tick: whenever Orrin is left alone
      solution:
      - The party brings Orrin in from <at door>, taking turns under the whip.
      - They dodge the spearmen, and win over the nurse or seize the ghost.
      - They plead for him at <at deep>, and then go after Ismene.
      showdown:
        begins: When Orrin kneels at the altar, at <at deep>, the Kindly Ones ask why he did it. He will not say.
        each-round: They ask again, and scourge whoever has the blood. Two spearmen attack whoever speaks for him.
        won: Have a witness swear that he killed to save Ismene from sacrifice. Orrin will swear it himself, if someone promises that she shall not hear.
        lost: The whips take Orrin’s reason for good. They drive him out by <at door>, and Ismene follows.
        after: Ismene will not have the blood washed away. She dips her hands in the basin, and runs to <at far>, with the Kindly Ones behind. She must be brought back alive, and washed.
      pieces:
        orrin:
          who: Orrin
          at: door
          look: A thin boy, dripping red from both hands.
          text: He lies <spot>.
          wants: to sleep
          manner: Will not say why he did it. Scourged, he faints, and must be carried.
        furies:
          who: the Kindly Ones
          at: near
          look: Three old women with dogs’ feet, and whips of brass.
          text: They wait <spot>, with their heads bowed.
          wants: what is owed
          manner: Follow the blood, and scourge its bearer once in each location. They answer truthfully, and hear pleas only at the altar.
          threat: {rank: 5, number: 3}
          special: The whip brings madness [harm 2 resist].
        sister:
          who: the spearmen
          at: hub
          look: Four spearmen in mourning, with a veiled girl behind them.
          text: They wait <spot>.
          wants: Orrin dead
          manner: Served the father, and attack Orrin on sight. The girl, Ismene, only watches. She believes nothing that is not sworn at the altar.
          threat: {rank: 2, number: 4, armour: 1}
      things:
      - at: deep
        text: The altar stands <spot>, a plain stone with a basin.
        rumour: Blood was once washed off at <where>.
      uses:
      - A black ram is tethered <spot>. Smeared with the blood and loosed, it takes the next scourging.
      - A leper sits <spot>. He will take the blood once, to have his hand held.
      - A great wolf [threat 4] lies <spot>, on old offerings [worth 3]. One scourging would drive it off.
      levers:
      - at: side
        text: The family’s nurse hides <spot>, and could be the witness. She saw the father whet a knife, to sacrifice Ismene.
        snag: She swore silence to Orrin, who releases her once he has seen a friend scourged for him.
        rumour: An old servant has followed them to <where>.
      - at: far
        text: The father’s ghost stands <spot>. Dragged to the altar as the witness, he cannot lie.
        snag: He fights [threat 3], and only someone who has the blood can take hold of him.
        rumour: The dead man himself has been seen at <where>.
      secrets:
      - at: side
        text: A child’s garland lies <nook>, made for a sacrifice, with Ismene’s name. Orrin has kept silent so that she need never know.
        out: In sight of the altar, Orrin begs that Ismene never learn what their father meant to do. Shall the witness speak aloud, or whisper it to the Kindly Ones?
        when: before
        end: If Ismene hears, she takes him home, and never speaks again. If not, she hates him all her life.
        rumour: The boy threw something away at <where>.
      steps:
      - text: The Kindly Ones come to Orrin, and follow him from now on.
        move: {furies: orrin}
      - text: The spearmen search as far as <at near>. If Orrin is alone, the whips drive him to <at hub>.
        move: {sister: near, orrin: hub, furies: hub}
      - text: The spearmen go to hold the altar. If Orrin is alone, he is driven on to <at far>.
        move: {sister: deep, orrin: far, furies: far}
      - text: Orrin tears out his own throat. The Kindly Ones turn to look at Ismene.
        move: {orrin: gone}
      gate:
        text: Brass snakes cover this way, and strike at anyone bloodied [harm 2 endure].
        ways: Carry the bloodied over on clean shoulders, draw them off with meat, or burn them.
      wandering:
      - A spearman [threat 2 armour 1] throws from hiding, at the boy.
      - Flies [threat 1] come in a cloud, for the blood.
      - A murderer [threat 3], hunted for forty years and mad, attacks the nearest person.
      errands:
      - goal: a night’s sleep
        lead: Poppies grow at the way in.
        text: A ring of white stones lies <spot>, among snakes [harm 2 endure]. The Kindly Ones cannot enter. Once Orrin has slept there, the whip no longer makes him faint.
      - goal: the old law
        lead: Worn letters run along the way in.
        text: A tablet stands <spot>, with a bronze guardian [threat 3]. It says that none may be whipped while they plead. Shown it, the Kindly Ones scourge nobody at the altar.
      ends:
      - If he is washed, he sleeps for three days. He gives the party his father’s sword [worth 3].
      - Anyone who bore the blood keeps its stain for life.
    - titles: [The Debt Collector, To the Third Generation, Pound for Pound]
      scale: place
      shape: heist
      opening: A moneylender called Sabine Roake takes pledges of flesh, sight and years, and stores them in jars here, where no debtor dares come. A whole village defaulted after the flood. Tonight she sells the pledges to a buyer from below, and they can never be redeemed.
      hook: A blind man is led to you by a woman with no voice. They borrowed seed, he says, and pledged what they had. It is all in there, in one crate. They cannot pay you, but you may keep whatever nobody claims.
      rule: Whoever breathes from a jar here has what is named on its label, until they breathe from another.
      rulings:
      - Jars stand everywhere. Strength lifts a cart, Sight pierces darkness, and Voice mimics anyone.
      - Forcing a jar on someone needs a hit. Grief costs them a round.
      - The village’s crate takes two to carry, or one with Strength.
      tick: whenever a jar is broken
      solution:
      - The party comes as borrowers, past the bailiffs at <at hub>, and tries the jars.
      - They alter the ledger, and give Roake’s bond to the buyer.
      - They talk the crate out of her hands, then face other debtors.
      showdown:
        begins: When the crate is touched, at <at deep>, Roake asks who sent them, and what has been paid. The bailiffs go to <at door>, to ask the same.
        each-round: Roake takes the Sight of anyone whom her ledger contradicts. The bailiffs club anyone whose story changes.
        won: Get the crate past <at door>, where her claim ends. She yields to an altered ledger, to an order in the buyer’s Voice, or to force.
        lost: Roake takes ten years from each thief, and sells them at once. She chains down the crate.
        after: Five debtors from another parish [threat 2] have broken in, and breathed Rage. They are smashing their own children’s pledges, at <at hub>. Force another jar on each, or cut them down.
      pieces:
        roake:
          who: Sabine Roake
          at: deep
          look: A woman of thirty, with an old voice and someone else’s eyes.
          text: She checks the village’s crate <spot>.
          wants: what is due
          manner: Lends to anyone, against a pledge. She never cheats, and never forgives.
          threat: {rank: 4}
          special: Her empty jar takes Sight [harm 1 resist], until it is smashed.
        bailiffs:
          who: the bailiffs
          at: hub
          look: Three big men, with the blank faces of those who have pledged their pity.
          text: They stand <spot>.
          wants: to work off their own debts
          manner: Admit borrowers, and search everyone who leaves. Given back his Pity, one sits down and weeps.
          threat: {rank: 3, number: 3}
        buyer:
          who: the buyer
          at: far
          look: A gentleman in grey, round whom the air shakes with heat.
          text: He counts black coins <spot>.
          wants: the village’s pledges
          manner: Takes no side, and fights only if struck. He would buy any paper that bears Roake’s name.
          threat: {rank: 5}
          special: His touch brands [harm 3 resist].
      uses:
      - A jar marked Nimbleness lies <nook>. Its user passes the next Danger unharmed.
      - One jar marked Pity stands <spot>, on a rack that is rigged to fall [harm 2 dodge].
      - A cashbox [worth 3] stands <spot>, trapped with a jar of Rage. Whoever opens it attacks a friend [harm 1 resist].
      levers:
      - at: side
        text: Roake’s ledger lies <spot>, chained. If the village’s page is marked paid, she believes it, and only the bailiffs need deceiving.
        snag: A clerk with six people’s Hearing [threat 3] guards it. Loud noise is agony to him, but brings the bailiffs.
        rumour: The accounts are kept at <where>, in perfect silence.
      - at: near
        text: Roake’s own bond lies <nook>, forty years overdue. Given it, the buyer takes back her strength, and leaves her feeble [threat 2].
        snag: A witness must take his hand to seal it, and is branded.
        rumour: She keeps one paper at <where> that she never looks at.
      secrets:
      - at: side
        text: A receipt lies <nook>. The blind man pledged his daughter’s Wits before his own eyes. The buyer already has them.
        out: One jar is missing, a child’s Wits. The buyer will trade it for her father’s Sight, and the blind man refuses. Trade it against his will, or give him his eyes?
        when: after
        end: If the trade is made, the girl has her wits, and leads her father. If not, he sees every day what he did.
        rumour: The blind man left a paper at <where>.
      steps:
      - text: The bailiffs go to <at near>, and take a pledge from any trespasser.
        move: {bailiffs: near}
      - text: The buyer goes to Roake, and counts the pledges.
        move: {buyer: deep}
      - text: Roake and the buyer agree a price. The bailiffs go to bar the way out.
        move: {bailiffs: door}
      - text: The sale is made. The villagers are maimed for ever, and their children will be born so.
        move: {buyer: gone}
      gate:
        text: An iron door closes this way. It opens for a pledge, breathed into its lock.
        ways: Pay with someone else’s jar, or have two people with Strength lift it.
      wandering:
      - A debtor with no Fear [threat 2] attacks the party, taking them for Roake’s servants.
      - A hound with a man’s Cunning [threat 3] stalks the last in line.
      - A cracked jar leaks someone’s Grief across the path [harm 1 resist].
      errands:
      - goal: a forger’s whole craft
        lead: A cut quill lies at the way in.
        text: A jar marked Forgery stands <spot>, behind three traps [harm 2 dodge]. Its user can alter the ledger unheard.
      - goal: the flood’s cause
        lead: A sluice-keeper’s cap lies here.
        text: A man with no Conscience [threat 2] lives <spot>. Roake paid him to break the dyke, and drown the bailiffs’ farms. If they hear him say so, they leave her.
      ends:
      - If the pledges go home, the village sees, speaks and stands straight. The unclaimed jars [worth 3] are the party’s.
      - If Roake lives, she enters the loss against their names, and their children’s.
