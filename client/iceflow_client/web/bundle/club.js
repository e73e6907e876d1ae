import{a as X,b as Ee}from"./with-rounds.js?{edition}";import{$ as I,A as D,B as S,C as N,E as ce,F as W,Fa as Pe,G as O,Ga as T,H as J,Ha as Ce,I as K,K as $e,L,La as Le,M as me,Na as Oe,O as pe,Oa as Te,P as ue,Q as de,W as fe,X as be,Y as q,Z as A,_ as w,a as g,aa as z,b as te,ba as R,ca as he,da as ve,e as t,f as ne,fa as Q,ga as ge,ha as ye,i as se,j as oe,ja as ke,k as H,ka as we,l as F,la as _e,m as G,ma as xe,n as ae,o as e,q as E,r as j,s as re,sa as Se,u as C,v as x,w as M,x as ie,y as le,z as U}from"./page.js?{edition}";var Ge=[1,2,3,4,5],Ue=[0,15,20,30,45],We=6*3600;function Je({client:r,state:{server:n,lobbyEdition:s}}){return t`<${w} title=${e("lobby.events")}>
    <${V} ...${{client:r,edition:s}} title=${e("event.current")} />
    ${n&&t`<${ze} ...${{client:r,server:n}} />`}
    <${V} ...${{client:r,edition:s}} title=${e("event.past")} finished />
  <//>`}function V({client:r,edition:n,title:s,finished:a=!1,tonight:i,most:p}){let[c,o]=g(void 0),$=x(r,{type:"list_events",finished:a,before:c},n);if(($==null?void 0:$.type)!=="events")return null;let f=$.events.filter(({idle_seconds:d})=>!i||d<We).slice(0,p);if(f.length===0)return null;let l=()=>o(f[f.length-1].number);return t`<section class="card tables">
    <h2>${s}</h2>
    <ul>
      ${f.map(d=>t`<${Ke} key=${d.code} event=${d} />`)}
    </ul>
    ${!p&&$.more&&t`<button class="plain" onClick=${l}>${e("lobby.more")}</button>`}
  </section>`}function Ke({event:{code:r,name:n,status:s,entrants:a,time:i}}){let p=s==="finished"?q(i):e(`event.${s}`);return t`<li>
    <a href=${O(r)} onClick=${L}>
      <span class="names"
        ><bdi><b>${n}</b></bdi
        ><span class="quiet">${p} · ${e("event.entrants",{count:a})}</span></span
      >
      <span class="verb">${e(s==="finished"?"event.standings":"event.enter")}</span>
    </a>
  </li>`}function ze({client:r,server:n}){let[[s,a],[i,p]]=[g(""),g(3)],[c,o]=g(0),[$,f]=me(O),l=fe(r,n,{seats:4,without:"starter"});async function d(){var b;let m=(b=r.identity.me)==null?void 0:b.token,v=m!=null?m:F(),h=await r.tell({type:"create_event",name:s.trim()||e("lobby.events"),round_seconds:c*60||void 0,token:v,rounds:i,seats:l.seats,options:l.chosen});return h.type!=="event_made"?null:(m||H(h.event,v),h.event)}return t`
    <${D} class="card" onSend=${()=>f(d)}>
      <h2>${e("event.new")}</h2>
      <p class="quiet">${e("event.new.about")}</p>
      <label class="field">
        ${e("event.new.name")}
        <input
          value=${s}
          onInput=${S(a)}
          placeholder=${e("lobby.events")}
          maxlength="60"
        />
      </label>
      <${N}
        legend=${e("event.new.rounds")}
        options=${Ge.map(m=>[m,m])}
        value=${i}
        onPick=${p}
      />
      ${l.askSeats(e("event.new.seats"))}
      <${N}
        legend=${e("event.new.minutes")}
        options=${Ue.map(m=>[m,m||e("event.new.unlimited")])}
        value=${c}
        onPick=${o}
      />
      <details>
        <summary>${e("event.new.options")}</summary>
        <div class="stack">${l.questions}</div>
      </details>
      <button class="primary" disabled=${$||!r.connected}>
        ${e("event.new.create")}
      </button>
    <//>
  `}var Ve=["name","opponent","month","board"],Ye=["Walrus","Narwhal","Puffin","Beluga"],Qe=r=>Object.fromEntries([...r.map(n=>[A({name:n,level:n}),n]),...Ye.map(n=>[E("bot",n),n])]);function Xe({client:r,route:n}){var h,b;let s=Object.fromEntries(Ve.map(u=>[u,n.get(u)||void 0])),a=n.has("everything"),p=s.name||s.opponent?Qe((b=(h=r.state.server)==null?void 0:h.levels)!=null?b:[]):void 0,c={type:"list_games",...s,everything:a,bot_names:p},{first:o,games:$,more:f}=M(r,c),l=x(r,{type:"list_players"});function d(u,k){let y=new URLSearchParams(n);k?y.set(u,k):y.delete(u),$e(`?${y}`)}let m=u=>{var k;return t`<label class="field"
      >${e(`club.${u==="name"?"player":u}`)}<input
        list="players"
        maxlength="24"
        placeholder=${e("club.anybody")}
        value=${(k=s[u])!=null?k:""}
        onInput=${S(y=>d(u,y))}
    /></label>`},v=(u,k=[],y)=>{var P;return t`<label class="field"
      >${e(`club.${u}`)}<select
        value=${(P=s[u])!=null?P:""}
        onChange=${S(_=>d(u,_))}
      >
        <option value="">${e("club.any")}</option>
        ${k.map(_=>t`<option value=${_}>${y(_)}</option>`)}
      </select></label
    >`};return t`
    <${w} title=${e("lobby.history")}>
      <${V} client=${r} title=${e("event.past")} finished most=${3} />
      <section class="card filters" role="search">
        ${m("name")}${m("opponent")}
        ${v("month",o==null?void 0:o.months,u=>q(`${u}-15T12:00`,{year:"numeric",month:"long"}))}
        ${v("board",o==null?void 0:o.boards,u=>E("board.name",u))}
        <label class="tick">
          <input
            type="checkbox"
            checked=${a}
            onChange=${()=>d("everything",a?"":"1")}
          />${e("club.everything")}
        </label>
        <datalist id="players">
          ${(l==null?void 0:l.type)==="players"&&l.players.map(u=>t`<option value=${A(u)} />`)}
        </datalist>
      </section>
      <section class="card">
        <p class="unseen" role="status">${o&&e("club.found",{count:$.length})}</p>
        ${o&&t`<${R} ...${{games:$,more:f}} />`}
      </section>
    <//>
  `}function Ze({client:r}){let n=x(r,{type:"list_players"}),s=(n==null?void 0:n.type)==="players"?n.players.filter(({banned:o})=>!o):[],a=s.filter(({games:o,level:$})=>o>0||$),i=a.filter(({level:o})=>!o),p=s.filter(o=>!a.includes(o)),c=a.map(o=>{var $;return t`
      <tr
        class=${ne({yardstick:o.level,own:o.number===(($=r.identity.me)==null?void 0:$.number)})}
      >
        <td>${i.indexOf(o)+1||""}</td>
        <th scope="row"><${I} player=${o} /></th>
        <td><${z} player=${o} /></td>
        <td>${o.games}</td>
      </tr>
    `});return t`
    <${w} title=${e("lobby.ratings")}>
      <section class="card">
        <table class="leaderboard">
          <thead>
            <tr>
              ${["rank","player","rating","games"].map(o=>t`<th scope="col">${e(`club.${o}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${c}
          </tbody>
        </table>
        <p class="quiet">${e("club.how")}</p>
      </section>
      ${p.length>0&&t`<section class="card">
          <h2>${e("club.unranked")}</h2>
          <p class="actions">${p.map(o=>t`<${I} player=${o} />`)}</p>
        </section>`}
    <//>
  `}var[B,Y,Ne,Z,ee]=[300,90,32,8,16];function et({client:r,number:n}){let s=r.identity.state.players.find(f=>f.number===n),a=x(r,{type:"show_player",player:n},s==null?void 0:s.name),{first:i,games:p,more:c}=M(r,{type:"list_games",player:n},s==null?void 0:s.name);if((a==null?void 0:a.type)!=="profile"){let f=(a==null?void 0:a.type)==="refused"?j(a):e("link.connecting");return t`<${w} title=${e("club.player")}><p class="card">${f}</p><//>`}let{player:o,ratings:$}=a;return t`
    <${w} title=${A(o)}>
      <section class="card">
        <p class="standing">
          ${o.games>0&&t`<${z} player=${o} />`}
          <span class="quiet"
            >${e(o.games>0?"club.rated_games":"club.no_rating",{count:o.games})}</span
          >
        </p>
        ${$.length>0&&t`<${tt} ratings=${$} />`}
      </section>
      ${a.rivals.length>0&&t`<${nt} ...${a} />`}
      ${s&&!s.banned&&t`<${Oe} ...${{client:r,own:s}} />`}
      <section class="card">
        <h2>${e("club.games")}</h2>
        ${i&&t`<${R} ...${{games:p,more:c}} />`}
      </section>
    <//>
  `}function tt({ratings:r}){let n=r.map(({rating:l})=>l),[s,a]=[Math.floor(Math.min(...n)/50-.1)*50,Math.ceil(Math.max(...n)/50+.1)*50],i=r.length-1,p=l=>i?l/i*B:B/2,c=l=>(a-l)/(a-s)*Y,[o,$]=[q(r[0].time),q(r[i].time)],f=e("club.chart",{from:o,to:$,first:n[0],last:n[i],best:Math.max(...n)});return t`
    <svg
      class="chart ratings"
      viewBox="${-Ne} ${-Z} ${B+Ne+Z} ${Y+Z+ee}"
      role="img"
      aria-label=${f}
    >
      ${[s,(s+a)/2,a].map(l=>t`<path class="level" d="M0 ${c(l)}H${B}" /><text x="-6" y=${c(l)+3}>${l}</text>`)}
      <polyline points=${n.map((l,d)=>`${p(d)},${c(l)}`).join(" ")} />
      <circle cx=${p(i)} cy=${c(n[i])} r="3" />
      <text class="first" y=${Y+ee-3}>${o}</text>
      <text x=${B} y=${Y+ee-3}>${$}</text>
    </svg>
  `}function nt({player:r,rivals:n}){let s=a=>`?history&${new URLSearchParams({name:A(r),opponent:a})}`;return t`
    <section class="card">
      <table>
        <thead>
          <tr>
            ${["opponent","ahead","behind","tied","games"].map(a=>t`<th scope="col">${e(`club.${a}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${n.map(({rival:a,ahead:i,behind:p,tied:c})=>t`
              <tr>
                <th scope="row"><${I} player=${a} /></th>
                <td>${i}</td>
                <td>${p}</td>
                <td>${c}</td>
                <td>
                  <a class="player-link" href=${s(A(a))} onClick=${L}
                    >${i+p+c}</a
                  >
                </td>
              </tr>
            `)}
        </tbody>
      </table>
    </section>
  `}function qe({jobs:r=[]}){return t`<div class="jobs" role="status">
    ${r.map(({kind:n,stage:s,done:a=0,total:i,problem:p})=>t`<label class="card">
          <span
            ><b>${e(`job.${n}`)}</b> ${e(`job.${s}`)} ${i&&`${a} / ${i}`}</span
          >
          ${i?t`<progress value=${a} max=${i} />`:t`<progress />`}
          ${p&&t`<span class="caution">${e("job.problem",{problem:p})}</span>`}
        </label>`)}
  </div>`}var st=60;function Ae({client:r,order:n,edition:s,barred:a=[]}){let[[i,p],[c,o]]=[g(""),g(0)],$=x(r,{type:"list_players"},s),f=(($==null?void 0:$.type)==="players"?$.players:[]).filter(({level:m})=>!m).sort((m,v)=>v.number-m.number),l=f.filter(({name:m})=>m.toLowerCase().includes(i.trim().toLowerCase())),d=f.find(m=>m.number===c);return t`
    <label class="field"
      >${e("host.find",{count:f.length})}<input
        value=${i}
        onInput=${S(p)}
    /></label>
    <ul class="seats">
      ${l.slice(0,st).map(m=>t`<li key=${m.number}>
            <span class="name"
              ><${I}
                player=${m}
              />${m.banned&&t`<small class="away">${e("host.banned")}</small>`}</span
            >
            <button
              aria-label=${e("host.manage.named",{name:m.name})}
              onClick=${()=>o(m.number)}
            >
              ${e("host.manage")}
            </button>
          </li>`)}
      ${a.map(m=>t`<li key=${m}>
            <span class="name quiet">${e("host.barred",{player:m})}</span>
            ${T("host.unban",()=>n({type:"ban",player:m,banned:!1}))}
          </li>`)}
    </ul>
    ${d&&t`<${U} title=${d.name} onClose=${()=>o(0)}><${ot} ...${{order:n,player:d,people:f}} /><//>`}
  `}function ot({order:r,player:{number:n,name:s,banned:a},people:i}){let[p,c]=g(""),o=i.filter(({number:l})=>l!==n).sort((l,d)=>l.name.localeCompare(d.name)),$=o.find(({number:l})=>`${l}`===p),f=(l,d)=>t`<${C}
      key=${l+p}
      label=${e(`host.${l}`)}
      question=${e(`host.${l}.sure`,{name:s,heir:$==null?void 0:$.name})}
      onConfirm=${()=>r({type:l,player:n,...d})}
    />`;return t`
    <${W}
      label=${e("host.name")}
      name=${s}
      action=${e("menu.rename")}
      onName=${l=>r({type:"rename_player",player:n,name:l})}
    />
    <label class="field"
      >${e("host.same_as")}<select value=${p} onChange=${S(c)}>
        <option value="">${e("host.nobody")}</option>
        ${o.map(l=>t`<option value=${l.number}>${l.name}</option>`)}
      </select></label
    >
    <div class="actions">
      ${$&&f("merge",{into:$.number})}
      ${a?T("host.unban",()=>r({type:"ban",player:n,banned:!1})):f("ban")}
      ${f("erase")}
    </div>
  `}async function Ie(r){let n=await r.asHost({type:"prepare_backup"});if(n.type!=="backup_link")return!1;let s={href:n.link,download:"iceflow-backup.zip"};return Object.assign(document.createElement("a"),s).click(),!0}function je({client:r,order:n,server:s,overview:a}){var h;let[[i,p],[c,o]]=[g(s.name),g("")],[$]=g((h=s.offers)!=null?h:[]),[f,l]=g(!1);async function d(b){l(!1);let u=await n({type:"configure",...b});return l(u),u}async function m(b){await d({password:b})&&(ae("password",b),o(""))}function v({name:b,values:u}){var y,P;let k=JSON.stringify((P=(y=s.offers)==null?void 0:y.find(_=>_.name===b))==null?void 0:P.values[0]);return t`<${N}
      legend=${E("new",b)}
      options=${u.map(_=>[_,t`<bdi>${be(b,_)}</bdi>`])}
      value=${u.find(_=>JSON.stringify(_)===k)}
      onPick=${_=>d({usual:{[b]:_}})}
    />`}return t`
    <${D} class="with-button" onSend=${()=>d({name:i})}>
      <label class="field"
        >${e("host.server_name")}<input maxlength="60" value=${i} onInput=${S(p)}
      /></label>
      <button disabled=${i===s.name}>${e("menu.rename")}</button>
    <//>
    <${D} class="with-button" onSend=${()=>m(c)}>
      <label class="field"
        >${e(a.has_password?"host.new_password":"host.password")}<input
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          value=${c}
          onInput=${S(o)}
      /></label>
      <button disabled=${!c.trim()}>${e("common.save")}</button>
    <//>
    <div class="actions">
      ${a.has_password&&Ce("host.unlock",()=>m(""))}
      <span class="quiet" role="status">${f&&e("host.saved")}</span>
    </div>
    <${Te} client=${r} />
    <h2>${e("host.usual")}</h2>
    ${$.map(v)}
  `}function Me({client:r,overview:n}){let{disk_bytes:s,free_bytes:a,tables:i,copied_steps:p,abandoned:c}=n,[o,$]=g(!1),f=(m,v=0)=>m.toLocaleString(de.language,{maximumFractionDigits:v}),l=Object.entries({copied_steps:p,abandoned:c}).map(([m,{used:v,cap:h}])=>t`<label class="field"
        >${e(`host.${m}`,{used:f(v),cap:f(h)})}<meter
          value=${v}
          max=${h}
      /></label>`),d=async()=>$(!await Ie(r));return t`
    <h2>${e("host.storage")}</h2>
    <p>
      ${e("host.disk",{tables:f(i),used:f(s/1e6,1),free:f(a/1e9,1)})}
    </p>
    ${l}
    <div class="actions">${T("host.backup",d)}</div>
    <p class=${o?"caution":"quiet"} role="status">
      ${e(o?"host.backup.failed":"host.backup.how")}
    </p>
  `}var at=["","people","bots","import","abandoned"],Re=200;function De({client:r,order:n,edition:s}){let[[a,i],[p,c]]=[g(""),g([])],o={type:"list_all_tables",token:G("host"),kind:a||void 0},{first:$,games:f,more:l}=M(r,o,s),d=f.map(({code:u})=>u),m=d.filter(u=>p.includes(u));async function v(){for(let u=0;u<m.length;u+=Re)await n({type:"delete_tables",codes:m.slice(u,u+Re)})}let h=({code:u})=>t`<label class="tick"
      ><input
        type="checkbox"
        aria-label=${e("seating.heading",{code:u})}
        checked=${m.includes(u)}
        onChange=${()=>c(m.includes(u)?m.filter(k=>k!==u):[...m,u])}
    /></label>`,b=m.length;return t`
    <${N}
      legend=${e("host.show")}
      options=${at.map(u=>[u,e(u?`club.kind.${u}`:"club.any")])}
      value=${a}
      onPick=${i}
    />
    <div class="actions">
      ${b<d.length?T("host.tick_all",()=>c(d)):b>0&&T("host.tick_none",()=>c([]))}
      ${b>0&&t`<${C} key=${b} label=${e("host.delete",{count:b})} question=${e("host.delete.sure",{count:b})} onConfirm=${v} />`}
    </div>
    ${$&&t`<${R} ...${{games:f,more:l}} before=${h} />`}
  `}var[rt,Be]=[2500,500];function it({client:r,state:{server:n}}){let[[s,a],[i,p]]=[g(""),g(0)],c=lt(r,i);if((c==null?void 0:c.type)!=="overview"||!n){let l=(c==null?void 0:c.type)==="refused"?`${j(c)} ${e("host.link")}`:e("link.connecting");return t`<${w} title=${e("lobby.host")}><p class="card">${l}</p><//>`}let o={client:r,edition:i,async order(l){let d=()=>p(h=>h+1),m=setTimeout(d,Be),{type:v}=await r.asHost(l);return clearTimeout(m),d(),v!=="refused"}},$={visitors:t`<${ct} ...${c} />`,tables:t`<${De} ...${o} />`,players:t`<${Ae} ...${o} barred=${c.barred} />`,server:t`<${je} ...${{...o,server:n,overview:c}} /><${Me}
        ...${{client:r,overview:c}}
      />`},f=Object.fromEntries(Object.entries($).map(([l,d])=>[l,{title:e(`host.${l}`),content:l===(s||"visitors")&&d}]));return t`
    <${w} title=${e("lobby.host")}>
      <${qe} jobs=${c.jobs} />
      <${Le} ...${{panels:f,picked:s,onPick:a}} />
    <//>
  `}function lt(r,n){var p;let[s,a]=g(0),i=x(r,{type:"oversee",token:(p=G("host"))!=null?p:""},`${n} ${s}`);return te(()=>{if((i==null?void 0:i.type)!=="overview")return;let c=setTimeout(()=>a(s+1),i.jobs?Be:rt);return()=>clearTimeout(c)},[i]),i}function ct({visitors:r}){return t`
    <table>
      <thead>
        <tr>
          ${["who","address","where"].map(n=>t`<th scope="col">${e(`host.${n}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${r.map(({name:n,address:s,table:a,connections:i})=>t`
            <tr>
              <th scope="row">
                <bdi>${n!=null?n:e("host.guest")}</bdi>${i>1&&` ×${i}`}
              </th>
              <td><bdi>${s}</bdi></td>
              <td>
                ${a?t`<a class="code player-link" href=${J(a,!0)} onClick=${L}>${a}</a>`:e("host.no_table")}
              </td>
            </tr>
          `)}
      </tbody>
    </table>
  `}function He({server:r,view:n,may:s,act:a}){let{code:i,rounds:p,final:c,played:o,status:$,draft:f}=n,l=o.length+1,d=$!=="finished"&&!s("end_table"),m=(b,u,k)=>t`<button onClick=${()=>a(u,k)}>${b}</button>`,v=(b,u)=>s(u)&&t`<${C}
      label=${e(b)}
      question=${e(`${b}.sure`)}
      onConfirm=${()=>a(u)}
    />`,[h]=oe(i);return t`
    <section class="card">
      <h2>${e("event.organiser")}</h2>
      ${d&&t`<button
          class="primary"
          disabled=${!s("start_round")}
          onClick=${()=>a("start_round",{round:l})}
        >
          ${l>p?e("event.start.final"):e("event.start",{round:l})}
        </button>`}
      ${d&&f.length===0&&t`<p class="quiet">${e("event.start.waiting")}</p>`}
      ${s("replan")&&o.length>0&&t`<div class="actions">
          ${m(e("event.add_round"),"replan",{rounds:p+1,final:c})}
          ${m(e(c?"event.drop_final":"event.add_final"),"replan",{rounds:p,final:!c})}
        </div>`}
      <details>
        <summary>${e("event.more")}</summary>
        <div class="stack">
          ${s("enter_bot")&&t`<div class="actions" role="group" aria-label=${e("event.add_bot")}>
              <span>${e("event.add_bot")}</span>
              ${r.levels.map(b=>m(E("level",b),"enter_bot",{level:b}))}
            </div>`}
          <div class="actions">
            ${v("event.finish","finish_event")}${v("event.delete","delete_event")}
          </div>
          ${h&&t`<${ve} label=${e("event.private_link")} link=${K(r,`${O(i)}#organiser=${h}`)} />`}
        </div>
      </details>
    </section>
  `}function Fe({view:r,act:n,entrant:s}){let[a,i]=g(!1),{presence:p="in"}=r.entrants[s],c=re(r.entrants[s]),o=$=>()=>(i(!1),n("set_presence",{entrant:s,presence:$}));return t`
    <${le} glyph="menu" label=${e("event.set",{name:c})} onClick=${()=>i(!0)} />
    ${a&&t`<${U} title=${c} onClose=${()=>i(!1)}>
        <div class="actions">
          ${["in","resting"].map($=>$!==p&&t`<button onClick=${o($)}>${e(`event.set.${$}`)}</button>`)}
          ${p!=="left"&&t`<${C} label=${e("event.set.left")} question=${e("event.be.left.sure")} onConfirm=${o("left")} />`}
        </div>
        <p class="quiet">${e("event.set.about")}</p>
      <//>`}
  `}function $t({client:r,state:{server:n},code:s}){var k;let{view:a,role:i,refused:p}=(k=pe(r,s))!=null?k:{};if(!a||!i||!n)return t`<${w} title=${e("lobby.events")}>
      <section class="card">
        <p>${p?j(p):e("link.connecting")}</p>
        ${p&&t`<a class="button" href="./" onClick=${L}>${e("ending.lobby")}</a>`}
      </section>
    <//>`;let c=y=>{var P;return!!((P=i.may)!=null&&P.includes(y))},o={client:r,server:n,view:a,role:i,may:c,act:ue(r,s)},{played:$,draft:f,status:l}=a,[d,m]=[l==="finished",$.length-1],v=y=>t`<${Fe} ...${{...o,entrant:y}} />`,h=$.map((y,P)=>P).filter(y=>d||f.length>0||y<m),b=t`<section class="card">
    ${!d&&t`<${he} label=${e("event.invite")} link=${K(n,O(s))} />`}
    <div class="actions">
      <a class="button" href="${O(s)}&tv" target="_blank"
        ><${ie} name="screen" />${e("lobby.tv")}</a
      >
      ${$.length>0&&t`<${Se} href="events/${s}/standings.csv" name="iceflow-${s}.csv" label=${e("event.csv")} />`}
    </div>
  </section>`,u=l==="open"&&c("replan");return t`
    <${w} title=${a.name}>
      <section class="card event">
        <header>
          <h2>${ge(a)}</h2>
          <${xe} ...${{client:r,view:a}} />
        </header>
        ${d?$.length>0&&t`<${_e} view=${a} />`:t`<p class="quiet">${ye(a)}</p>`}
        <${mt} ...${o} />
      </section>
      ${c("delete_event")&&t`<${He} ...${o} />`} ${u&&b}
      ${a.order.length>0&&t`<section class="card">
          ${$.length>0&&t`<h2>${e("event.standings")}</h2>`}
          <${we} view=${a} own=${i.entrant} tool=${c("arrange")&&v} />
          ${$.length>0&&t`<p class="quiet">${e("event.how")}</p>`}
        </section>`}
      ${f.length>0&&($.length>0||c("swap_seats"))&&t`<section class="card">
          <h2>${e("event.draft")}</h2>
          <${Ee} ...${o} />
        </section>`}
      ${$.length>0&&t`<section class="card">
          ${!h.includes(m)&&t`<h2>${Q(a,m)}</h2>
              <${X} ...${o} index=${m} />`}
          ${h.reverse().map(y=>t`<details key=${y}>
                <summary>${Q(a,y)}</summary>
                <${X} ...${{...o,index:y}} />
              </details>`)}
        </section>`}
      ${!u&&b}
    <//>
  `}function mt({client:r,view:n,role:s,may:a,act:i}){var v;let{entrant:p,table:c}=s,[o,{me:$}]=[n.entrants[p!=null?p:-1],r.identity];async function f(h){let b=await ce(r,h);b&&(r.events.tokens(n.code).token||H(n.code,F()),r.events.follow(),i("check_in",{name:b.name}))}let l=h=>()=>i("set_presence",{entrant:p,presence:h}),d=o!=null&&o.presence?"in":"resting",m=o&&Object.values(n.pairings).some(({places:h})=>h);return t`
    <p role="status">
      <strong>${ke(n,s)}</strong>
      ${m&&` ${e("event.your_place",{place:o.place,points:(v=o.points)!=null?v:0})}`}
    </p>
    ${c&&t`<a class="button primary" href=${J(c)} onClick=${L}>${e("event.to_table")}</a>`}
    ${!o&&a("check_in")&&($?t`<button class="primary" onClick=${()=>f("")}>
            ${e("event.check_in.as",{name:$.name})}
          </button>`:t`<${W}
              name=${se()}
              action=${e("event.check_in")}
              primary
              needed
              onName=${f}
            />
            <${Pe} client=${r} />`)}
    ${o&&a("set_presence")&&t`<div class="actions">
        <button class=${o.presence?"primary":""} onClick=${l(d)}>
          ${e(`event.be.${d}`)}
        </button>
        ${o.presence!=="left"&&t`<${C} label=${e("event.be.left")} question=${e("event.be.left.sure")} onConfirm=${l("left")} />`}
      </div>`}
  `}export{Je as EventList,$t as EventPage,Xe as History,it as HostPage,Ze as Leaderboard,et as PlayerPage};
