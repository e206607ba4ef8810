premises:
  the-false-oath:
    about: An innocent woman hangs at dawn on your false evidence, unless you can raise the murdered man to speak.
    titles:
    - The False Oath
    - What You Swore
    - The Dead Man’s Evidence
    - Before the Rope
    opening: You swore that you saw Ellen Garth at the weir on the night the miller drowned. You saw nothing. The squire’s steward had your debts in his hand, and burned them afterwards. She is to hang at sunrise, and when you went back to unsay it, the judge would not hear a proven liar. One witness remains. The law of Hethe admits the dead, if they are called at the <garden> and given the means to speak. The guilty have paid to have those means scattered. Bring back the miller’s Jaw, his last Breath, and the Book on which you lied.
    relics:
    - name: Jaw
      text: Taken from the miller’s grave by night. It is cracked where the blow fell.
      scene: The Jaw has been bound shut with wire and pushed into a hole. Pressed into the bone is the mark of a signet ring. As you untwist the last strand, the teeth part, and everything that was paid to guard them wakes.
      homecoming: You set the Jaw on a stool by the fire. A shadow gathers under it, broad and stooped.
      power: The dead give way to one who was wronged. [spirit]
      burden: It moans whenever you try to hide. [grace]
    - name: Breath
      text: One bubble, caught under the ice of the millpond. There is a name in it.
      scene: The Breath lies in a plate of ice that will not thaw, wrapped in the steward’s cloak. It shifts like an eye when tilted. Holding it, you feel the water close over your own head, and a boot on your shoulder.
      homecoming: The ice melts at last. The flames bend inward, as if someone beside them had filled his lungs.
      power: When your own wind fails, it lends you more. [heal]
      burden: It numbs your hands to the wrist. [fight]
    - name: Book
      text: The court’s gospel. The print of your hand is scorched into its cover.
      scene: The Book has been thrown away, since no one could be sworn on it after you. Nothing grows within a yard of it. You fit your palm to the burn, and hear your own voice, steady and helpful, giving the hour and the place.
      homecoming: You open the Book and say what you did, leaving nothing out. The scorch fades to brown.
      power: Nothing false can stay near it. [calm]
      burden: It weighs as much as a woman on a rope. [flee]
    characters:
    - name: Perrin Garth
      text: Ellen’s son, aged fifteen. He was in court, and knows your face.
      errand:
        ask: Perrin Garth says his mother was out that night gathering sticks, and dropped her shawl miles from the weir. Finding it is the least you owe.
        done: The shawl is there, frozen round a bundle of kindling. Her tracks show you how a poor woman gets about unseen.
        ending: Perrin Garth puts the shawl round his mother. He does not forgive you, but he leaves his knife at home.
        gain: pathfinding
      scenes:
      - Perrin Garth has a knife out. He will wait to see whether you manage it, he says, and then decide.
      - Perrin Garth asks how much you owed. When you tell him, he says they would have lent you that.
      - You come on Perrin Garth asleep, worn out. He has been practising a speech to the judge, scratched on his sleeve.
      - Perrin Garth divides his bread and throws half at your feet. You are no use to her fainting.
    - name: Steward Crale
      text: The man who bought your oath. He hid the relics for his master, and has been left here with them.
      errand:
        ask: Steward Crale buried the squire’s written order, as a safeguard. Dogs have been set on his scent, so someone else must dig it up.
        done: The order is signed and sealed. Crale wrapped it round a good dagger, in case it came to that.
        ending: Steward Crale gives evidence for two days, and is sent to the quarries for life. He dies there in the second winter.
        gain: fight
      scenes:
      - Steward Crale begs you to turn back. The squire has his daughter in service, and has sent him a lock of her hair.
      - “I tried four others first,” says Steward Crale. “They all showed me the door. I thought you should know.”
      - Steward Crale is washing his cuffs in a puddle. He only held the lantern, he says, without being asked.
      - Steward Crale begs to walk a little way with you. Something wet has been keeping pace with him since dusk.
    - name: Goodman Tull
      text: The hangman. He knows that she is innocent, and has fled into the dark rather than do it.
      errand:
        ask: Goodman Tull once hanged a boy who had done nothing. He knows where the ghost stands, and has a pardon, eleven years late.
        done: You read the pardon aloud. The boy’s head comes upright, and he gives you the years of strength he never used.
        ending: Goodman Tull uses the new rope once, on the right man, and then gives up the trade.
        gain: hp
      scenes:
      - Goodman Tull is unpicking a rope, strand by strand. They will find another, but it may take them an hour.
      - Goodman Tull weighed Ellen yesterday. She thanked him for warming his hands first, and he has not eaten since.
      - Goodman Tull has hanged sixty people, and sees them all when he lies down. He says that Ellen is already standing among them.
      - Goodman Tull studies the east. He knows better than anyone how long a night is, and tells you to hurry.
    echoes:
    - Hammering carries from the town, where they are finishing the platform.
    - A mill wheel is turning somewhere near, though there is no mill.
    - The echo here returns every word but gives it in your courtroom voice.
    - Wet, bare footprints stand beside the path, as though someone waited for you.
    - Flakes of burnt paper settle on you. Your own signature is on one.
    - Twelve stumps stand in two rows, and you cannot pass them without lowering your head.
    - A cock crows, hours early, and your heart stops with it.
    - The squire’s horse has been here. It was ridden hard, both ways.
    win: The miller walks into the market place at first light, streaming water, and the crowd opens. He lays his hand on the Book and speaks one name. They take the rope off Ellen Garth. You stand your three days in the pillory, and on the last she stops in front of you, looks for a while, and holds a cup where you can reach it.
    lose: Morning comes without you. Ellen Garth says from the ladder that she bears the witness no grudge, for they must have been mistaken in the dark. The squire buys the mill. Your name is remembered in the parish as that of an honest person who did a hard duty.
