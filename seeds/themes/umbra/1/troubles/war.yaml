troubles:
  war:
    about: Soldiers, sieges and what comes after a battle.
    signs:
    - A helmet lies <spot>, holed above the ear.
    - Bandages are heaped <nook>, washed and used again.
    - A letter home lies <nook>, in someone else’s writing.
    - A badge has been cut off, and dropped <spot>.
    - Arrows stand <spot>, as thick as stubble.
    - A drum lies <spot>, stripped of its skin by starving men.
    - Six blindfolds lie <spot>, in a row.
    - A looted cradle has been abandoned <spot>.
    - A surgeon’s saw lies <nook>, worn blunt.
    - A map is scratched <spot>, and stamped out.
    - A child’s wooden horse lies <spot>, among hoofprints.
    - A flag has been torn up <nook>, for foot rags.
    - A crutch leans <spot>, made from a pike.
    - Both sides’ dead share one blanket <spot>.
    - A ration has been divided <nook>, into eleven.
    spread:
    - The wounded were left here, and nobody came back for them.
    - Villagers hid here from one army, and were found by the other.
    - Both sides took this place twice, and left their dead in it.
    - The baggage train was driven in here when the line broke.
    - Prisoners were marched in here, and the guards came out alone.
    - Men who had had enough came here, one at a time.
    plots:
    - titles: [No Quarter, The Sack, After the Walls Fell]
      scale: place
      avoid: [wreck]
      shape: escort
      opening: The town fell yesterday, and a nun has hidden six children here. A company of the victors has camped beside them without knowing, and is drinking its plunder. The children have no food. Sergeant Voigt has heard a noise.
      hook: A soldier of the winning side stops you, sober and shaking. There are children hidden in there, he says, and he has told nobody. He knows what his friends did yesterday. He gives you his share of the loot, and his armband.
      rule: The company takes anyone in a yellow armband for a comrade, and whatever they bring along for plunder.
      rulings:
      - Adults pass as prisoners. Children pass in sacks, two to a carrier.
      - Soldiers demand a share. Coin or drink satisfies them. Refused, they open a sack.
      - The company attacks anyone whom it catches in a lie.
      tick: whenever a child cries out, or a soldier is killed
      solution:
      - The party answers Voigt, and passes through the camp at <at hub>.
      - They find the children, at <at deep>, and bargain with Roth or lay the powder.
      - They carry the children through the camp, then go back for the soldier.
      showdown:
        begins: When the children leave <at deep>, the company is waking, and Voigt has begun to search.
        each-round: On the way out the party meets two soldiers who demand a share, then three who open every sack, and last Voigt and his dog.
        won: Get all six children past <at door>, by bluff, bribe or force.
        lost: Voigt kills Agathe. The children are herded to <at hub>, and roped together to be sold.
        after: Five of the company [threat 2 armour 1] are hanging the soldier who hired the party, at <at hub>. He can be cut down by force, or ransomed with the loot that he gave them.
      pieces:
        kids:
          who: the children
          at: deep
          look: Six children and a nun, lying as still as the dead.
          text: They are hidden <spot>, under sacking.
          wants: water
          manner: Will cry when they are moved, unless they have had water. The nun, Agathe, begs the party to clear the way first.
        troop:
          who: the company
          at: hub
          look: Fifteen men in stolen vestments, with blood to the elbows.
          text: They drink <spot>.
          wants: to forget yesterday
          manner: Are friendly to comrades, and kill anyone else. They say that Captain Roth is dying.
          threat: {rank: 2, number: 15, armour: 1}
        voigt:
          who: Sergeant Voigt
          at: near
          look: A sober, grey man, with a scarred dog at heel.
          text: He listens <spot>.
          wants: nothing left alive behind him
          manner: Asks strangers for their captain’s name, which is Roth. He lets a wrong answer pass, to see what they bring out.
          threat: {rank: 4, armour: 2}
          special: His dog [threat 3] can smell children.
      uses:
      - Three dead soldiers lie <spot>, with armbands and empty sacks.
      - A cask of brandy stands <spot>. It would pay every share that is demanded.
      - The church plate [worth 4] is heaped <spot>, guarded by a pikeman [threat 3] who has killed two comrades for it.
      levers:
      - at: side
        text: Captain Roth lies <spot>, gut-shot. To be forgiven, he would order the company to stand down. Only Voigt would disobey.
        snag: He must hear it from Agathe, whose sisters he killed. She must be brought, and persuaded.
        rumour: Their captain is dying at <where>, and asking for a priest.
      - at: far
        text: Kegs of powder stand <spot>. Fired, they would draw away everyone but Voigt.
        snag: The fuse is short [harm 3 dodge], and two prisoners are chained to them.
        rumour: They have put the powder well away, at <where>.
      secrets:
      - at: far
        text: A child’s letter lies <nook>, in Voigt’s pack. The town militia killed his family. Its captain’s son is among the six.
        out: The eldest boy says that his father killed Voigt’s family, and that the company will hunt them all for him. He asks to go back. Let him, or carry him off?
        when: after
        end: If the boy goes back, nobody follows the rest. If not, two villages burn in the search.
        rumour: The sergeant reads something over and over, at <where>.
      steps:
      - text: Voigt goes to <at side>, checking faces, and sets three soldiers on any stranger.
        move: {voigt: side}
      - text: The company ransacks <at far> for hidden gold.
        move: {troop: far}
      - text: The youngest child cries. Voigt goes towards the sound, and calls the men.
        move: {voigt: deep, troop: deep}
      - text: The company marches at dawn. It leaves nothing behind.
        move: {kids: gone, troop: gone, voigt: gone}
      gate:
        text: Two sentries [threat 2 armour 1] hold this way, and search every sack.
        ways: Pay them a share, call them away in Roth’s name, or kill them quietly.
      wandering:
      - A looter [threat 3], with a dead woman’s braid at his belt, demands to see what the party has taken.
      - A townsman [threat 2] with a cleaver springs at the nearest armband.
      - A soldier is shooting at anything that moves [harm 2 dodge].
      errands:
      - goal: the sutler’s cart
        lead: Deep wheel ruts lead in.
        text: A sutler sits <spot>, with a hired guard [threat 3]. Her tar barrels would hide all six from any dog. She asks a high price [worth 3], and keeps her word.
      - goal: poppy syrup
        lead: A surgeon’s rag hangs at the way in.
        text: The surgeon’s chest stands <spot>, among delirious wounded [threat 1]. Its syrup would keep the children quiet, or put Voigt’s dog to sleep.
      ends:
      - For the children who get out, there is a convent two days off. The soldier’s loot [worth 2] has names engraved on it.
      - If the soldier lives, he digs graves for the convent until he dies.
    - titles: [The Crow’s Portion, Choosers of the Slain, Not Yet Cold]
      avoid: [sewer, wreck]
      shape: heist
      opening: After the battle, three crow-women dragged the best of the wounded here. Each man has a black feather in his wound, and will die at dusk and serve them. One is the only heir whom both armies would accept.
      hook: Two heralds, from opposite sides, wait under one white flag. The young duke was carried off the field alive, they say, by something with wings. There is a truce until dusk. Each offers you the same sum to fetch him.
      rule: The crow-women attack only the unhurt, and their dead knights attack only the bleeding.
      rulings:
      - A small cut counts as bleeding, and so does another’s blood.
      - Whoever spends a round binding or washing counts as unhurt again.
      - Either kind strikes back at whoever strikes or robs it.
      tick: whenever the party stops to bind wounds
      solution:
      - The party passes the knights unhurt, and the crow-women bloodied.
      - They learn the war cry, and bring the surgeon to the duke, at <at deep>.
      - They steal him from the row, then meet a herald’s treachery.
      showdown:
        begins: When the duke’s feather is pulled, at <at deep>, the crow-women come to count the row.
        each-round: A scream, or a gap in the row, brings a crow-woman down on the nearest thief. Two knights attack anyone bloodied.
        won: Get the duke out at <at door>. Corpses lie all around, and one will pass for him if it is given his place and his feather.
        lost: The crow-women take an eye from each thief caught. They put back the duke’s feather, and one stays beside him.
        after: One herald’s master wants the war. Five of his lancers [threat 2 armour 1] come in at <at door>, unhurt, to kill the boy. Fight them, or draw them to the crow-women.
      pieces:
        crows:
          who: the crow-women
          at: hub
          look: Three tall women in black, with their knees bent backwards.
          text: They sort the wounded <spot>.
          wants: more dead knights
          manner: Kill the unhurt, and leave the bleeding to die. They will not bargain.
          threat: {rank: 4, number: 3}
          special: They go for the eyes [harm 2 dodge].
        duke:
          who: Duke Emeric
          at: deep
          look: A boy of sixteen, with a lance head in his side, smiling.
          text: He lies <spot>, in a row of twenty.
          wants: to stay where it does not hurt
          manner: Agrees to come if he is told that peace depends on it. Once his feather is pulled, he screams whenever he is moved.
          threat: {rank: 1}
        dead:
          who: the dead knights
          at: near
          look: Four knights with empty eye sockets, and feathers growing through their mail.
          text: They are posted <spot>.
          wants: orders
          manner: Let the unhurt pass, and kill the bleeding. They remember only their old banner.
          threat: {rank: 2, number: 4, armour: 2}
      uses:
      - Blood-soaked surcoats lie <spot>. Whoever wears one counts as bleeding.
      - A jewelled helm [worth 3] lies <spot>, among blades [harm 2 dodge]. Nobody can reach it without a cut.
      - A dying warhorse [threat 3] stands <spot>, with a feather in its wound. It would carry two.
      levers:
      - at: side
        text: A surgeon lies <spot>, with a feather in her wound. Stitched by her, the duke can be moved in silence.
        snag: Her legs are crushed, and whoever carries her is bloodied. She wants her own feather pulled afterwards.
        rumour: They took a surgeon too, and put her at <where>.
      - at: far
        text: A torn banner lies <spot>, bearing the war cry “Keep Faith”. The knights spare anyone who speaks it to them.
        snag: It lines the nest of the crow-women’s three young [threat 2].
        rumour: The knights’ banner was carried to a nest at <where>.
      secrets:
      - at: side
        text: A dying squire lies <spot>. He is the real duke. They changed armour, and the boy with the lance in him is a groom.
        out: Outside, the boy confesses that he is only the duke’s groom. His master is past saving, and the heralds know neither face. Does the party pass him off, or tell them?
        when: after
        end: If the groom is passed off, there is peace, and the party knows a dangerous thing. If not, the war resumes.
        rumour: A squire at <where> wears the duke’s ring.
      steps:
      - text: The crow-women go to the row of wounded, and attack any unhurt stranger there.
        move: {crows: deep}
      - text: The knights march to <at far>, and spear anyone bleeding whom they pass [harm 2 endure].
        move: {dead: far}
      - text: The crow-women start to blind the wounded, and call in their knights.
        move: {dead: deep}
      - text: At dusk the twenty die, and rise as dead knights. The armies form their lines again.
        move: {duke: gone}
      gate:
        text: A thicket of spears, points outward, fills this way [harm 2 dodge].
        ways: Lay shields over them, crawl beneath, or draw them out one by one.
      wandering:
      - A thousand common crows settle on whoever is unhurt [harm 1 dodge].
      - Two corpse-robbers [threat 2] are cutting rings from the living.
      - A dying soldier, with a feather in his wound, begs to be taken home.
      errands:
      - goal: the crow-women’s egg
        lead: Black shell is scattered at the way in.
        text: A black egg lies <spot>, among sharpened bones [harm 2 dodge]. A threat to break it holds back the crow-women for three rounds.
      - goal: a white feather
        lead: White down drifts out.
        text: A fourth crow-woman is caged <spot>, and strikes at anyone near [threat 3]. Freed, she gives a white feather, which heals any one wound wholly.
      ends:
      - If a duke is brought out alive, both heralds pay [worth 3], and the armies go home for harvest.
      - If not, the armies meet again, and the crow-women follow them.
    - titles: [Twelve Who Ran, One in Five, The Provost’s Rope]
      avoid: [wreck]
      shape: two-factions
      opening: Twelve soldiers were ordered to burn a village, and deserted. They are cornered here by Provost Kell, who will pardon the rest if they give up their corporal, Anders. They hold Kell’s son hostage. The deserter Harker wants no peace, and nor does Kell’s lieutenant.
      hook: A provost marshal’s clerk hands you a white cloth. His master has cornered twelve deserters in there, and needs someone to carry his terms. They are holding the provost’s only son.
      rule: Nobody here strikes a person who holds a white cloth and no weapon.
      rulings:
      - It covers one other person, held by the hand.
      - Whoever strikes from under it loses its protection for good.
      - It does not stop grenades or mines.
      tick: whenever a shot is fired
      solution:
      - The party carries terms from Kell, at <at near>, to Anders, at <at deep>.
      - They get the body or the order, despite Harker and the lieutenant.
      - They make terms, at <at hub>, and then find the last mine.
      showdown:
        begins: When the party has heard both sides and calls a parley, Kell and Anders meet at <at hub>.
        each-round: At each offer refused, Harker throws a grenade from hiding. A round’s search finds him. The lieutenant shoots at anyone without a white cloth.
        won: End it without a battle. Kell demands one guilty body, and would pardon the rest. The deserters demand that Anders live, and would give up the boy.
        lost: Firing breaks out, and Kell’s son is killed. The deserters fall back to <at deep>.
        after: Harker’s last mine, under the wounded at <at deep>, will go off in five rounds. A deserter loyal to him [threat 2] guards the fuse, behind a tripwire [harm 2 dodge].
      pieces:
        provost:
          who: Provost Kell
          at: near
          look: A grey officer who has not slept.
          text: He waits <spot>, with a rope.
          wants: an example
          manner: Must bring back one guilty body, of any rank. Threats to his son only harden him.
          threat: {rank: 2, armour: 2}
          special: Eight troopers [threat 2] obey him.
        men:
          who: Corporal Anders
          at: deep
          look: A ragged corporal, beside a bound cadet.
          text: He shares out crusts <spot>.
          wants: to go home
          manner: Would give himself up, but his men forbid it.
          threat: {rank: 2, armour: 1}
          special: Seven deserters [threat 2] stand by him.
        harker:
          who: Harker
          at: far
          look: A deserter with powder burns on his face.
          text: He is laying a fuse <spot>.
          wants: to die fighting
          manner: Asks the party to take Kell the company’s strongbox, which he has mined. Challenged, he throws a grenade, and runs.
          threat: {rank: 3}
          special: His grenades can kill [harm 3 dodge].
        officer:
          who: the lieutenant
          at: hub
          look: A young officer, with scorched gloves.
          text: He loads pistols <spot>.
          wants: no trial
          manner: Signed the order to burn the village. He will kill to get it back, though not under a white cloth.
          threat: {rank: 3, armour: 1}
      uses:
      - A linen shroud lies <nook>. It would make two more white cloths.
      - A wounded trooper lies <spot>. A marksman shoots any rescuer without a white cloth [harm 2 dodge].
      - The regiment’s pay [worth 3] is buried <spot>, under one of Harker’s mines [harm 3 dodge].
      levers:
      - at: side
        text: A dead deserter lies <spot>, of Anders’s build. In the corporal’s coat, he would satisfy Kell.
        snag: His brother [threat 2] guards him, and the face must be spoiled.
        rumour: One of them died of his wounds, at <where>.
      - at: far
        text: The order to burn the village lies <nook>. Given it, Kell would hang the lieutenant instead.
        snag: Harker has mined it [harm 3 dodge].
        rumour: Anders kept the order, and hid it at <where>.
      secrets:
      - at: side
        text: A burned doll lies <nook>, in Anders’s pack. They did not refuse the order. They ran afterwards, from shame.
        out: A burned woman stops the party. The twelve did fire her village, she says, and ran afterwards. Does the party bring her before Kell, or let them go home?
        when: after
        end: If Kell hears her, Anders hangs. If they go free, she follows them, and kills three.
        rumour: The corporal hid his pack at <where>.
      steps:
      - text: Kell moves to <at hub>, and his troopers shoot anyone without a white cloth.
        move: {provost: hub}
      - text: Harker goes to the hostage, and maims him, so that Kell will refuse terms.
        move: {harker: deep}
      - text: Kell attacks. Harker fires his mines under every path [harm 2 dodge].
        move: {provost: deep}
      - text: The boy is killed in the rush. Kell hangs all who are left.
        move: {men: gone, harker: gone}
      gate:
        text: A barricade closes this way, with a sentry behind a swivel gun [harm 3 dodge].
        ways: Show a white cloth, crawl up unseen, or rush him while he reloads.
      wandering:
      - A trooper [threat 2] has crept in alone, for the bounty.
      - A young deserter [threat 1] begs to be taken out under the cloth.
      - A stray volley comes down the path [harm 2 dodge].
      errands:
      - goal: a way over the border
        lead: A smuggler’s mark is cut at the way in.
        text: A guide hides <spot>, behind mantraps [harm 2 dodge]. For a price [worth 2], she takes twelve men out unseen.
      - goal: the chaplain
        lead: A stole is tied at the way in.
        text: The chaplain lies <spot>, held by two of the lieutenant’s men [threat 2]. Both sides trust him. Harker will throw no grenade near him.
      ends:
      - If the boy lives, Kell pays from his own purse [worth 3], and resigns.
      - If the boy dies, Kell takes no prisoner again.
