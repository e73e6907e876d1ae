import{a as te,b as Ie,c as oe,d as Me,e as Re,f as Be,g as qe,i as De,j as Fe,k as He,l as Ge}from"./with-events.js?{edition}";import{$a as F,$b as _,C as ue,E as L,F as G,Fa as _e,G as z,I as he,J as C,Jb as Le,K as be,Sa as xe,Ta as Se,Wa as Pe,Xa as M,Ya as R,Yb as Ne,Za as B,Zb as Oe,_a as Z,_b as Ee,ab as O,bb as Te,cb as Ce,d as t,e as re,f as v,fb as je,g as ie,ga as P,ha as D,hb as Ae,i as le,ja as j,ka as fe,la as ge,m as ce,ma as Y,mb as ee,n as me,na as I,oa as x,p as J,pa as N,r as K,s as pe,t as $e,ta as ve,ua as V,v as e,va as ye,wa as ke,x as E,y as q,ya as we,z as de}from"./page.js?{edition}";var We={"host.link":"Open the private link that the server printed when it started.","host.visitors":"Connected","host.tables":"Tables","host.players":"Players","host.server":"Server","host.who":"Who","host.address":"Address","host.where":"Where","host.guest":"A guest","host.no_table":"At no table","host.show":"Show","host.tick_all":"Tick all shown","host.tick_none":"Tick none","host.delete":"Delete {count}","host.delete.sure":"Delete {count} tables for good? Ratings are worked out again without them.","host.delete.sure.one":"Delete this table for good? Ratings are worked out again without it.","host.find":"Find a player, of {count}","host.banned":"banned","host.manage":"Manage","host.manage.named":"Manage {name}","host.name":"Name","host.same_as":"The same person as","host.nobody":"Nobody","host.merge":"Merge","host.merge.sure":"{name}'s games and devices become {heir}'s, for good, as does a PIN or a ban that {heir} lacks. Merge?","host.ban":"Ban","host.ban.sure":"{name} can then only watch. Ban?","host.unban":"Lift the ban","host.erase":"Erase","host.erase.sure":"{name}'s name, rating, chat and seats go for good. They can come back, and cannot be banned once erased. Erase?","host.expel":"Ban and erase","host.expel.sure":"{name}'s name, rating, chat and seats go for good, and their devices and name stay barred. Go on?","host.set_pin":"Remove the PIN","host.set_pin.sure":"Any of {name}'s devices can then set a new PIN. Remove this one?","host.server_name":"The server's name","host.password":"A password, to keep strangers out","host.new_password":"A new password","host.unlock":"Remove the password","host.unlock.sure":"Let anybody in?","host.saved":"Saved.","host.usual":"The usual table","host.storage":"Storage","host.disk":"Tables: {tables}, in {used} MB. The disk has {free} GB free.","host.copied_steps":"Steps in opened records and games played on from them: {used} of {cap}. At the cap, no more are taken.","host.abandoned":"Abandoned tables: {used} of {cap}. Beyond the cap, those with the least play are deleted.","host.copy_problem":"The server cannot make its daily copy ({problem}). The older copies are kept, but they lack the latest changes. Check that the disk has room, and read the server's log.","host.backup":"Download a backup","host.backup.how":"The server also keeps a copy of each day of play. To go back to a backup, stop the server and run: iceflow restore FILE","host.backup.failed":"The backup could not be made. Try `iceflow backup` on the server.","host.barred":"Erased and banned (number {player})","job.rename":"Renaming a player.","job.merge":"Merging two players.","job.erase":"Erasing a player.","job.ban":"Changing a ban.","job.delete":"Deleting tables.","job.rerate":"Finishing an earlier change.","job.tables":"Updating games:","job.ratings":"Rating games again:","job.file":"Clearing the database file. A large one waits until nobody is playing.","job.problem":"It is held up, and will go on by itself: {problem}"};var Ue={"host.link":"請開啟伺服器啟動時印出的私人連結。","host.visitors":"連線中","host.tables":"遊戲桌","host.players":"玩家","host.server":"伺服器","host.who":"玩家","host.address":"位址","host.where":"位置","host.guest":"訪客","host.no_table":"不在桌上","host.show":"顯示","host.tick_all":"全選","host.tick_none":"取消全選","host.delete":"刪除 {count} 桌","host.delete.sure":"要永久刪除 {count} 桌嗎？積分會重新計算。","host.delete.sure.one":"要永久刪除這一桌嗎？積分會重新計算。","host.find":"在 {count} 位玩家中尋找","host.banned":"已停權","host.manage":"管理","host.manage.named":"管理 {name}","host.name":"名字","host.same_as":"和這位是同一個人","host.nobody":"沒有","host.merge":"合併","host.merge.sure":"{name} 的對局和裝置會永久歸到 {heir} 名下；{heir} 沒有的 PIN 碼或停權也會一併轉移。要合併嗎？","host.ban":"停權","host.ban.sure":"{name} 之後只能觀戰。要停權嗎？","host.unban":"解除停權","host.erase":"刪除","host.erase.sure":"{name}的名字、積分、聊天與座位會永久消失。對方還能再加入，而且刪除後就無法停權。要刪除嗎？","host.expel":"停權並刪除","host.expel.sure":"{name}的名字、積分、聊天與座位會永久消失，對方的裝置與名字會維持停權。要繼續嗎？","host.set_pin":"移除 PIN 碼","host.set_pin.sure":"移除後，{name} 的任何一台裝置都能設定新的 PIN 碼。確定是本人要求的嗎？","host.server_name":"伺服器名稱","host.password":"設定密碼，擋住陌生人","host.new_password":"新的密碼","host.unlock":"移除密碼","host.unlock.sure":"要讓任何人都能進來嗎？","host.saved":"已儲存。","host.usual":"遊戲桌的預設值","host.storage":"儲存空間","host.disk":"共 {tables} 桌，佔用 {used} MB。磁碟還有 {free} GB。","host.copied_steps":"開啟的棋譜和接續對局的步數：{used} / {cap}。達到上限後不再接受。","host.abandoned":"棄置的遊戲桌：{used} / {cap}。超過上限時，會刪除進行得最少的。","host.copy_problem":"伺服器無法建立每日副本（{problem}）。較舊的副本仍然保留，但不含最新的變更。請確認磁碟還有空間，並查看伺服器的紀錄。","host.backup":"下載備份","host.backup.how":"伺服器也會為每個有對局的日子留一份副本。要還原備份，請先停止伺服器，再執行：iceflow restore 檔案","host.backup.failed":"無法建立備份。請在伺服器上執行 `iceflow backup`。","host.barred":"已刪除並停權（編號 {player}）","job.rename":"正在為玩家改名。","job.merge":"正在合併兩位玩家。","job.erase":"正在刪除玩家。","job.ban":"正在變更停權。","job.delete":"正在刪除遊戲桌。","job.rerate":"正在完成先前的變更。","job.tables":"更新對局：","job.ratings":"重新計算積分：","job.file":"清理資料庫檔案。檔案較大時，會等到沒有人對局再進行。","job.problem":"暫時無法進行，之後會自動繼續：{problem}"};var it=[1,2,3,4,5],lt=[0,15,20,30,45],ct=3;function mt({client:a,state:{server:o,lobbyEdition:s}}){return t`<${_} title=${e("lobby.events")}>
    <${Q} ...${{client:a,edition:s}} title=${e("event.current")} />
    <${Q} ...${{client:a,edition:s}} title=${e("event.past")} finished most=${ct} />
    ${o&&t`<${$t} ...${{client:a,server:o}} />`}
  <//>`}function Q({client:a,edition:o,title:s,finished:i=!1,tonight:c,most:$}){let[r,n]=v(void 0),[d,h]=v(!$),m=P(a,{type:"list_events",finished:i,before:r},o);if((m==null?void 0:m.type)!=="events")return null;let u=m.events.filter(({status:b,idle_seconds:g})=>!c||b==="open"||g<Oe).slice(0,d?void 0:$);if(u.length===0)return null;let l=()=>d?n(u[u.length-1].number):h(!0),f=d?m.more:!c&&m.events.length>u.length;return t`<section class="card tables">
    <h2>${s}</h2>
    <ul>
      ${u.map(b=>t`<${pt} key=${b.code} event=${b} />`)}
    </ul>
    ${f&&t`<button class="plain" onClick=${l}>${e("lobby.more")}</button>`}
  </section>`}function pt({event:{code:a,name:o,status:s,entrants:i,time:c}}){let $=s==="finished"?M(c):e(`event.${s}`);return t`<li>
    <a href=${L(a)} onClick=${C}>
      <span class="names"
        ><bdi><b>${o}</b></bdi
        ><span class="quiet">${$} · ${e("event.entrants",{count:i})}</span></span
      >
      <span class="verb">${e(s==="finished"?"event.standings":"event.enter")}</span>
    </a>
  </li>`}function $t({client:a,server:o}){let[[s,i],[c,$]]=[v(""),v(3)],[r,n]=v(0),[d,h]=v(!1),[m,u]=v(""),[l,f]=be(L),b=je(a,o,{seats:4,without:"starter"});async function g(){let p=await ve(a,m);if(!p)return null;let k=p.player,w=k!=null?k:J(),S=await a.tell({type:"create_event",name:s.trim()||e("lobby.events"),round_seconds:r*60||void 0,token:w,rounds:c,seats:b.seats,options:{...b.chosen,hints:d}});return S.type!=="event_made"?null:(k||me(S.event,w),S.event)}return t`
    <${I} class="card" onSend=${()=>f(g)}>
      <h2>${e("event.new")}</h2>
      <p class="quiet">${e("event.new.about")}</p>
      <div class="with-button">
        ${!a.identity.me&&t`<label class="field"
            >${e("name.label")}<input
              value=${m}
              onInput=${x(u)}
              required
              pattern=".*\\S.*"
              maxlength="24"
              autocomplete="nickname"
          /></label>`}
        <label class="field">
          ${e("event.new.name")}
          <input
            value=${s}
            onInput=${x(i)}
            placeholder=${e("lobby.events")}
            maxlength="60"
          />
        </label>
      </div>
      <${N}
        legend=${e("event.new.rounds")}
        options=${it.map(p=>[p,p])}
        value=${c}
        onPick=${$}
      />
      ${b.askSeats(e("event.new.seats"))}
      <${N}
        legend=${e("event.new.minutes")}
        options=${lt.map(p=>[p,p||e("event.new.unlimited")])}
        value=${r}
        onPick=${n}
      />
      <details>
        <summary>${e("event.new.options")}</summary>
        <div class="stack">
          ${b.questions}
          <${N}
            legend=${e("guide.at_event")}
            options=${[!1,!0].map(p=>[p,e(`guide.at_event.${p}`)])}
            value=${d}
            onPick=${h}
          />
        </div>
      </details>
      <button class="primary" disabled=${l||!a.connected}>
        ${e("event.new.create")}
      </button>
    <//>
  `}var dt=["name","opponent","month","board"],ut=["Walrus","Narwhal","Puffin","Beluga"],ht=a=>Object.fromEntries([...a.map(o=>[R({name:o,level:o}),o]),...ut.map(o=>[E("bot",o),o])]);function bt({client:a,route:o}){var b,g;let s=Object.fromEntries(dt.map(p=>[p,o.get(p)||void 0])),i=o.has("everything"),$=s.name||s.opponent?ht((g=(b=a.state.server)==null?void 0:b.levels)!=null?g:[]):void 0,r={...s,everything:i,bot_names:$},{first:n,games:d,more:h}=D(a,{type:"list_games",...r}),m=P(a,{type:"list_players"});function u(p,k){let w=new URLSearchParams(o);k?w.set(p,k):w.delete(p),he(`?${w}`)}let l=p=>{var k;return t`<label class="field"
      >${e(`club.${p==="name"?"player":p}`)}<input
        list="players"
        maxlength="24"
        placeholder=${e("club.anybody")}
        value=${(k=s[p])!=null?k:""}
        onInput=${x(w=>u(p,w))}
    /></label>`},f=(p,k=[],w)=>{var S;return t`<label class="field"
      >${e(`club.${p}`)}<select
        value=${(S=s[p])!=null?S:""}
        onChange=${x(A=>u(p,A))}
      >
        <option value="">${e("club.any")}</option>
        ${k.map(A=>t`<option value=${A}>${w(A)}</option>`)}
      </select></label
    >`};return t`
    <${_} title=${e("lobby.history")}>
      <${Q} client=${a} title=${e("event.past")} finished most=${3} />
      <section class="card filters" role="search">
        ${l("name")}${l("opponent")}
        ${f("month",n==null?void 0:n.months,p=>M(`${p}-15T12:00`,{year:"numeric",month:"long"}))}
        ${f("board",n==null?void 0:n.boards,p=>E("board.name",p))}
        <label class="tick">
          <input
            type="checkbox"
            checked=${i}
            onChange=${()=>u("everything",i?"":"1")}
          />${e("club.everything")}
        </label>
        <datalist id="players">
          ${(m==null?void 0:m.type)==="players"&&m.players.map(p=>t`<option value=${R(p)} />`)}
        </datalist>
      </section>
      <section class="card">
        <p class="unseen" role="status">${n&&e("club.found",{count:d.length})}</p>
        ${n&&t`<${F} ...${{games:d,more:h}} />`}
      </section>
    <//>
  `}function ft({client:a}){let o=P(a,{type:"list_players"}),s=(o==null?void 0:o.type)==="players"?o.players.filter(({banned:n})=>!n):[],i=s.filter(({games:n,level:d})=>n>0||d),c=i.filter(({level:n})=>!n),$=s.filter(n=>!i.includes(n)),r=i.map(n=>{var d;return t`
      <tr
        class=${re({yardstick:n.level,own:n.number===((d=a.identity.me)==null?void 0:d.number)})}
      >
        <td>${c.indexOf(n)+1||""}</td>
        <th scope="row"><${B} player=${n} /></th>
        <td><${Z} player=${n} /></td>
        <td>${n.games}</td>
      </tr>
    `});return t`
    <${_} title=${e("lobby.ratings")}>
      <section class="card">
        <table class="leaderboard">
          <thead>
            <tr>
              ${["rank","player","rating","games"].map(n=>t`<th scope="col">${e(`club.${n}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${r}
          </tbody>
        </table>
        <p class="quiet">${e("club.how")}</p>
      </section>
      ${$.length>0&&t`<section class="card">
          <h2>${e("club.unranked")}</h2>
          <p class="actions">${$.map(n=>t`<${B} player=${n} />`)}</p>
        </section>`}
    <//>
  `}var[W,X,Je,se,ne]=[300,90,32,8,16];function gt({client:a,number:o}){let s=a.identity.state.players.find(h=>h.number===o),i=P(a,{type:"show_player",player:o},s==null?void 0:s.name),{first:c,games:$,more:r}=D(a,{type:"list_games",player:o},s==null?void 0:s.name);if((i==null?void 0:i.type)!=="profile"){let h=(i==null?void 0:i.type)==="refused"?q(i):e("link.connecting");return t`<${_} title=${e("club.player")}><p class="card">${h}</p><//>`}let{player:n,ratings:d}=i;return t`
    <${_} title=${R(n)}>
      <section class="card">
        <p class="standing">
          ${n.games>0&&t`<${Z} player=${n} />`}
          <span class="quiet"
            >${e(n.games>0?"club.rated_games":"club.no_rating",{count:n.games})}</span
          >
        </p>
        ${d.length>0&&t`<${vt} ratings=${d} />`}
      </section>
      ${i.rivals.length>0&&t`<${yt} ...${i} />`}
      ${s&&!s.banned&&t`<${Ne} ...${{client:a,own:s}} />`}
      <section class="card">
        <h2>${e("club.games")}</h2>
        ${c&&t`<${F} ...${{games:$,more:r}} />`}
      </section>
    <//>
  `}function vt({ratings:a}){let o=a.map(({rating:m})=>m),[s,i]=[Math.floor(Math.min(...o)/50-.1)*50,Math.ceil(Math.max(...o)/50+.1)*50],c=a.length-1,$=m=>c?m/c*W:W/2,r=m=>(i-m)/(i-s)*X,[n,d]=[M(a[0].time),M(a[c].time)],h=e("club.chart",{from:n,to:d,first:o[0],last:o[c],best:Math.max(...o)});return t`
    <svg
      class="chart ratings"
      viewBox="${-Je} ${-se} ${W+Je+se} ${X+se+ne}"
      role="img"
      aria-label=${h}
    >
      ${[s,(s+i)/2,i].map(m=>t`<path class="level" d="M0 ${r(m)}H${W}" /><text x="-6" y=${r(m)+3}>${m}</text>`)}
      <polyline points=${o.map((m,u)=>`${$(u)},${r(m)}`).join(" ")} />
      <circle cx=${$(c)} cy=${r(o[c])} r="3" />
      <text class="first" y=${X+ne-3}>${n}</text>
      <text x=${W} y=${X+ne-3}>${d}</text>
    </svg>
  `}function yt({player:a,rivals:o}){let s=i=>`?history&${new URLSearchParams({name:R(a),opponent:i})}`;return t`
    <section class="card">
      <table>
        <thead>
          <tr>
            ${["opponent","ahead","behind","tied","games"].map(i=>t`<th scope="col">${e(`club.${i}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${o.map(({rival:i,ahead:c,behind:$,tied:r})=>t`
              <tr>
                <th scope="row"><${B} player=${i} /></th>
                <td>${c}</td>
                <td>${$}</td>
                <td>${r}</td>
                <td>
                  <a class="player-link" href=${s(R(i))} onClick=${C}
                    >${c+$+r}</a
                  >
                </td>
              </tr>
            `)}
        </tbody>
      </table>
    </section>
  `}function Ke({jobs:a=[]}){return t`<div class="jobs" role="status">
    ${a.map(({kind:o,stage:s,done:i=0,total:c,problem:$})=>t`<label class="card">
          <span
            ><b>${e(`job.${o}`)}</b> ${e(`job.${s}`)} ${c&&`${i} / ${c}`}</span
          >
          ${c?t`<progress value=${i} max=${c} />`:t`<progress />`}
          ${$&&t`<span class="caution">${e("job.problem",{problem:$})}</span>`}
        </label>`)}
  </div>`}var kt=60;function ze({client:a,order:o,edition:s,barred:i=[]}){let[[c,$],[r,n]]=[v(""),v(0)],d=P(a,{type:"list_players"},s),h=((d==null?void 0:d.type)==="players"?d.players:[]).filter(({level:l})=>!l).sort((l,f)=>f.number-l.number),m=h.filter(({name:l})=>l.toLowerCase().includes(c.trim().toLowerCase())),u=h.find(l=>l.number===r);return t`
    <label class="field"
      >${e("host.find",{count:h.length})}<input
        value=${c}
        onInput=${x($)}
    /></label>
    <ul class="seats">
      ${m.slice(0,kt).map(l=>t`<li key=${l.number}>
            <span class="name"
              ><${B}
                player=${l}
              />${l.banned&&t`<small class="away">${e("host.banned")}</small>`}</span
            >
            <button
              aria-label=${e("host.manage.named",{name:l.name})}
              onClick=${()=>n(l.number)}
            >
              ${e("host.manage")}
            </button>
          </li>`)}
      ${i.map(l=>t`<li key=${l}>
            <span class="name quiet">${e("host.barred",{player:l})}</span>
            ${O("host.unban",()=>o({type:"ban",player:l,banned:!1}))}
          </li>`)}
    </ul>
    ${u&&t`<${Y} title=${u.name} onClose=${()=>n(0)}><${wt} ...${{order:o,player:u,people:h}} /><//>`}
  `}function wt({order:a,player:{number:o,name:s,banned:i,has_pin:c},people:$}){let[r,n]=v(""),d=$.filter(({number:l})=>l!==o).sort((l,f)=>l.name.localeCompare(f.name)),h=d.find(({number:l})=>`${l}`===r),m=(l,f)=>t`<${j}
      key=${l+r}
      label=${e(`host.${l}`)}
      question=${e(l==="erase"&&i?"host.expel.sure":`host.${l}.sure`,{name:s,heir:h==null?void 0:h.name})}
      onConfirm=${()=>a({type:l,player:o,...f})}
    />`,u=async()=>await a({type:"ban",player:o})&&a({type:"erase",player:o});return t`
    <${V}
      label=${e("host.name")}
      name=${s}
      action=${e("menu.rename")}
      onName=${l=>a({type:"rename_player",player:o,name:l})}
    />
    <label class="field"
      >${e("host.same_as")}<select value=${r} onChange=${x(n)}>
        <option value="">${e("host.nobody")}</option>
        ${d.map(l=>t`<option value=${l.number}>${l.name}</option>`)}
      </select></label
    >
    <div class="actions">
      ${h&&m("merge",{into:h.number})}
      ${i?O("host.unban",()=>a({type:"ban",player:o,banned:!1})):m("ban")}
      ${c&&m("set_pin")} ${m("erase")}
      ${!i&&t`<${j} label=${e("host.expel")} question=${e("host.expel.sure",{name:s})} onConfirm=${u} />`}
    </div>
  `}async function Ye(a){let o=await a.asHost({type:"prepare_backup"});if(o.type!=="backup_link")return!1;let s={href:o.link,download:"iceflow-backup.zip"};return Object.assign(document.createElement("a"),s).click(),!0}function Ve({client:a,order:o,server:s,overview:i}){let[[c,$],[r,n]]=[v(s.name),v("")],[d]=v(s.offers),[h,m]=v(!1);async function u(b){m(!1);let g=await o({type:"configure",...b});return m(g),g}async function l(b){await u({password:b})&&(pe("password",b),n(""))}function f({name:b,values:g}){var k;let p=JSON.stringify((k=s.offers.find(w=>w.name===b))==null?void 0:k.values[0]);return t`<${N}
      legend=${E("new",b)}
      options=${g.map(w=>[w,t`<bdi>${Ae(b,w)}</bdi>`])}
      value=${g.find(w=>JSON.stringify(w)===p)}
      onPick=${w=>u({usual:{[b]:w}})}
    />`}return t`
    <${I} class="with-button" onSend=${()=>u({name:c})}>
      <label class="field"
        >${e("host.server_name")}<input maxlength="60" value=${c} onInput=${x($)}
      /></label>
      <button disabled=${c===s.name}>${e("menu.rename")}</button>
    <//>
    <${I} class="with-button" onSend=${()=>l(r)}>
      <label class="field"
        >${e(i.has_password?"host.new_password":"host.password")}<input
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          value=${r}
          onInput=${x(n)}
      /></label>
      <button disabled=${!r.trim()}>${e("common.save")}</button>
    <//>
    <div class="actions">
      ${i.has_password&&Te("host.unlock",()=>l(""))}
      <span class="quiet" role="status">${h&&e("host.saved")}</span>
    </div>
    <${Pe} client=${a} />
    <h2>${e("host.usual")}</h2>
    ${d.map(f)}
  `}function Ze({client:a,overview:o}){let{disk_bytes:s,free_bytes:i,tables:c,copied_steps:$,abandoned:r}=o,[n,d]=v(!1),h=(l,f=0)=>l.toLocaleString(ue.language,{maximumFractionDigits:f}),m=Object.entries({copied_steps:$,abandoned:r}).map(([l,{used:f,cap:b}])=>t`<label class="field"
        >${e(`host.${l}`,{used:h(f),cap:h(b)})}<meter
          value=${f}
          max=${b}
      /></label>`),u=async()=>d(!await Ye(a));return t`
    <h2>${e("host.storage")}</h2>
    <p>
      ${e("host.disk",{tables:h(c),used:h(s/1e6,1),free:h(i/1e9,1)})}
    </p>
    ${m}
    <div class="actions">${O("host.backup",u)}</div>
    <p class=${n?"caution":"quiet"} role="status">
      ${e(n?"host.backup.failed":"host.backup.how")}
    </p>
  `}var _t=["","people","bots","import","abandoned"],Qe=200;function Xe({client:a,order:o,edition:s}){let[i,c]=v(""),[$,r]=v([]),n={token:K("host"),kind:i||void 0},{first:d,games:h,more:m}=D(a,{type:"list_all_tables",...n},s),u=h.map(({code:p})=>p),l=u.filter(p=>$.includes(p));async function f(){for(let p=0;p<l.length;p+=Qe)await o({type:"delete_tables",codes:l.slice(p,p+Qe)})}let b=({code:p})=>t`<label class="tick"
      ><input
        type="checkbox"
        aria-label=${e("seating.heading",{code:p})}
        checked=${l.includes(p)}
        onChange=${()=>r(l.includes(p)?l.filter(k=>k!==p):[...l,p])}
    /></label>`,g=l.length;return t`
    <${N}
      legend=${e("host.show")}
      options=${_t.map(p=>[p,e(p?`club.kind.${p}`:"club.any")])}
      value=${i}
      onPick=${c}
    />
    <div class="actions">
      ${g<u.length?O("host.tick_all",()=>r(u)):g>0&&O("host.tick_none",()=>r([]))}
      ${g>0&&t`<${j} key=${g} label=${e("host.delete",{count:g})} question=${e("host.delete.sure",{count:g})} onConfirm=${f} />`}
    </div>
    ${d&&t`<${F} ...${{games:h,more:m}} before=${b} />`}
  `}var[xt,et]=[2500,500];function St({client:a,state:{server:o}}){let[[s,i],[c,$]]=[v(""),v(0)],r=Pt(a,c);if((r==null?void 0:r.type)!=="overview"||!o){let m=(r==null?void 0:r.type)==="refused"?`${q(r)} ${e("host.link")}`:e("link.connecting");return t`<${_} title=${e("lobby.host")}><p class="card">${m}</p><//>`}let n={client:a,edition:c,async order(m){let u=()=>$(b=>b+1),l=setTimeout(u,et),{type:f}=await a.asHost(m);return clearTimeout(l),u(),f!=="refused"}},d={visitors:t`<${Tt} ...${r} />`,tables:t`<${Xe} ...${n} />`,players:t`<${ze} ...${n} barred=${r.barred} />`,server:t`<${Ve} ...${{...n,server:o,overview:r}} /><${Ze}
        ...${{client:a,overview:r}}
      />`},h=Object.fromEntries(Object.entries(d).map(([m,u])=>[m,{title:e(`host.${m}`),content:m===(s||"visitors")&&u}]));return t`
    <${_} title=${e("lobby.host")}>
      ${r.copy_problem&&t`<p class="card caution" role="alert">
          ${e("host.copy_problem",{problem:r.copy_problem})}
        </p>`}
      <${Ke} jobs=${r.jobs} />
      <${Le} ...${{panels:h,picked:s,onPick:i}} />
    <//>
  `}function Pt(a,o){var $;let[s,i]=v(0),c=P(a,{type:"oversee",token:($=K("host"))!=null?$:""},`${o} ${s}`);return ie(()=>{if((c==null?void 0:c.type)!=="overview")return;let r=setTimeout(()=>i(s+1),c.jobs?et:xt);return()=>clearTimeout(r)},[c]),c}function Tt({visitors:a}){return t`
    <table>
      <thead>
        <tr>
          ${["who","address","where"].map(o=>t`<th scope="col">${e(`host.${o}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${a.map(({name:o,address:s,table:i,connections:c})=>t`
            <tr>
              <th scope="row">
                <bdi>${o!=null?o:e("host.guest")}</bdi>${c>1&&` ×${c}`}
              </th>
              <td><bdi>${s}</bdi></td>
              <td>
                ${i?t`<a class="code player-link" href=${G(i,!0)} onClick=${C}>${i}</a>`:e("host.no_table")}
              </td>
            </tr>
          `)}
      </tbody>
    </table>
  `}var Ct=600,jt=["in","resting"];function tt({server:a,view:o,may:s,act:i}){let{code:c,rounds:$,final:r,played:n,status:d,draft:h}=o,m=n.length+1,u=d!=="finished"&&!s("end_table"),l=(y,T,ae)=>t`<button onClick=${()=>i(T,ae)}>${y}</button>`,f=(y,T)=>s(T)&&t`<${j}
      label=${e(y)}
      question=${e(`${y}.sure`)}
      onConfirm=${()=>i(T)}
    />`,b=le(-1/0),g=(y,T)=>t`<button onClick=${({timeStamp:st,detail:nt})=>{nt>0&&(b.current=st),i("replan",{rounds:$,final:r,...T})}}>${e(y)}</button>`,p=y=>{y.detail&&y.timeStamp-b.current<Ct&&y.stopPropagation()},[k,w]=v(o.name),[S,A]=v("");async function U(){let y=J();(await i("share_event",{link:y})).type==="accepted"&&A(y)}let H=s("replan")&&t`<div class="actions">
      ${g("event.add_round",{rounds:$+1})}
      ${$>Math.max(n.length,1)&&g("event.drop_round",{rounds:$-1})}
      ${g(r?"event.drop_final":"event.add_final",{final:!r})}
    </div>`;return t`
    <section class="card" onClickCapture=${p}>
      <h2>${e("event.organiser")}</h2>
      ${u&&t`<button
          class="primary"
          disabled=${!s("start_round")}
          onClick=${()=>i("start_round",{round:m})}
        >
          ${m>$?e("event.start.final"):e("event.start",{round:m})}
        </button>`}
      ${u&&h.length===0&&t`<p class="quiet">${e("event.start.waiting")}</p>`}
      ${n.length>0&&H}
      <details>
        <summary>${e("event.more")}</summary>
        <div class="stack">
          ${n.length===0&&H}
          ${s("enter_bot")&&t`<div class="actions" role="group" aria-label=${e("event.add_bot")}>
              <span>${e("event.add_bot")}</span>
              ${a.levels.map(y=>l(E("level",y),"enter_bot",{level:y}))}
            </div>`}
          <${I} class="with-button" onSend=${()=>i("rename_event",{name:k})}>
            <label class="field"
              >${e("event.new.name")}<input value=${k} onInput=${x(w)} maxlength="60"
            /></label>
            <button disabled=${!k.trim()}>${e("menu.rename")}</button>
          <//>
          <div class="actions">
            ${n.length>0&&f("event.finish","finish_event")}${f("event.delete","delete_event")}
          </div>
          ${S?t`<${Se}
                    label=${e("event.private_link")}
                    link=${z(a,`${L(c)}#organiser=${S}`)}
                  />
                  <p class="quiet">${e("event.share.about")}</p>`:t`<button onClick=${U}>${e("event.share")}</button>`}
        </div>
      </details>
    </section>
  `}function ot({view:a,act:o,entrant:s}){let[i,c]=v(!1),{presence:$="in"}=a.entrants[s],r=de(a.entrants[s]),n=d=>()=>(c(!1),o("set_presence",{entrant:s,presence:d}));return t`
    <${ge} glyph="menu" label=${e("event.set",{name:r})} onClick=${()=>c(!0)} />
    ${i&&t`<${Y} title=${r} onClose=${()=>c(!1)}>
        <div class="actions">
          ${jt.map(d=>d!==$&&t`<button onClick=${n(d)}>${e(`event.set.${d}`)}</button>`)}
          ${$!=="left"&&t`<${j} label=${e("event.set.left")} question=${e("event.be.left.sure")} onConfirm=${n("left")} />`}
        </div>
        <p class="quiet">${e("event.set.about")}</p>
      <//>`}
  `}var At=20;function Lt({client:a,state:{server:o},code:s}){var A,U,H;let[i,c]=v(!1),$=(U=(A=a.events.followed[s])==null?void 0:A.role.may)==null?void 0:U.includes("delete_event"),{view:r,role:n,refused:d}=(H=ye(a,s,i||$?1/0:At))!=null?H:{};if(!r||!n||!o)return t`<${_} title=${e("lobby.events")}>
      <section class="card">
        <p>${d?q(d):e("link.connecting")}</p>
        ${d&&t`<a class="button" href="./" onClick=${C}>${e("ending.lobby")}</a>`}
      </section>
    <//>`;let h=y=>{var T;return!!((T=n.may)!=null&&T.includes(y))},m={client:a,server:o,view:r,role:n,may:h,act:ke(a,s)},{played:u,draft:l,status:f}=r,[b,g]=[f==="finished",u.length-1],p=y=>t`<${ot} ...${{...m,entrant:y}} />`,k=u.map((y,T)=>T).filter(y=>b||l.length>0||y<g),w=t`<section class="card">
    ${!b&&t`<${xe} label=${e("event.invite")} link=${z(o,L(s))} />`}
    <div class="actions">
      <a class="button" href="${L(s)}&tv" target="_blank"
        ><${fe} name="screen" />${e("lobby.tv")}</a
      >
      ${u.length>0&&t`<${ee} href="events/${s}/standings.csv" name="iceflow-${s}.csv" label=${e("event.csv")} /><${ee} href="events/${s}/standings.json" name="iceflow-${s}.json" label=${e("event.json")} />`}
    </div>
  </section>`,S=f==="open"&&h("replan");return t`
    <${_} title=${r.name}>
      <section class="card event">
        <header>
          <h2>${Me(r)}</h2>
          <${_e} ...${{client:a,view:r}} />
        </header>
        ${b?u.length>0&&t`<${Ge} view=${r} />`:t`<p class="quiet">${Re(r)}</p>`}
        <${Nt} ...${m} />
      </section>
      ${h("delete_event")&&t`<${tt} ...${m} />`} ${S&&w}
      ${r.order.length>0&&t`<section class="card">
          ${u.length>0&&t`<h2>${e("event.standings")}</h2>`}
          <${He} view=${r} own=${n.entrant} tool=${h("arrange")&&p} />
          ${!!r.unlisted&&t`<button class="plain" onClick=${()=>c(!0)}>${e("event.show_all",{count:Be(r)})}</button>`}
          ${u.length>0&&t`<p class="quiet">${e("event.how")} ${r.final&&e("event.how.final")}</p>`}
        </section>`}
      ${l.flat().length>0&&(u.length>0||h("swap_seats"))&&t`<section class="card">
          <h2>${e("event.draft")}</h2>
          <${Ie} ...${m} />
        </section>`}
      ${u.length>0&&t`<section class="card">
          ${!k.includes(g)&&t`<h2>${oe(r,g)}</h2>
              <${te} ...${m} index=${g} />`}
          ${k.reverse().map(y=>t`<details key=${y}>
                <summary>${oe(r,y)}</summary>
                <${te} ...${{...m,index:y}} />
              </details>`)}
        </section>`}
      ${!S&&w}
      ${!b&&!h("delete_event")&&t`<details class="card">
          <summary>${e("event.not_organiser")}</summary>
          <p>${e("event.not_organiser.about")}</p>
        </details>`}
    <//>
  `}function Nt({client:a,view:o,role:s,may:i,act:c}){var g;let{entrant:$,table:r}=s,[n,{me:d}]=[o.entrants[$!=null?$:-1],a.identity],h=p=>Ee(a,o.code,p),m=p=>()=>c("set_presence",{entrant:$,presence:p}),u=n!=null&&n.presence?"in":"resting",l=o.played[o.played.length-1],f=!r&&o.status==="playing"&&l.final&&l.tables[0],b=n&&!n.final_place&&qe(o);return t`
    <p role="status">
      <strong>${De(o,s)}</strong>
      ${b&&` ${e("event.your_place",{place:n.place,points:(g=n.points)!=null?g:0})}`}
    </p>
    ${o.tie&&t`<p class="quiet">${Fe(o)}</p>`}
    ${f&&t`<a class="button primary" href=${G(f)} onClick=${C}>${e("event.watch_final")}</a>`}
    ${r&&t`<a class="button primary" href=${G(r)} onClick=${C}>${e("event.to_table")}</a>`}
    ${!n&&!f&&i("check_in")&&(d?t`<button class="primary" onClick=${()=>h("")}>
            <${we} name=${e("event.check_in.as",{name:d.name})} />
          </button>`:t`<${V}
              name=${ce()}
              action=${e("event.check_in")}
              primary
              needed
              onName=${h}
            />
            <${Ce} client=${a} />`)}
    ${n&&!f&&i("set_presence")&&t`<div class="actions">
        <button class=${n.presence?"primary":""} onClick=${m(u)}>
          ${e(`event.be.${u}`)}
        </button>
        ${n.presence!=="left"&&t`<${j} label=${e("event.be.left")} question=${e("event.be.left.sure")} onConfirm=${m("left")} />`}
      </div>`}
  `}$e({en:We,"zh-Hant":Ue});export{mt as EventList,Lt as EventPage,bt as History,St as HostPage,ft as Leaderboard,gt as PlayerPage};
