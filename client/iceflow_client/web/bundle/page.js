var Um=Object.defineProperty;var Da=e=>{throw TypeError(e)};var Fm=(e,t,n)=>t in e?Um(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n;var Pe=(e,t,n)=>Fm(e,typeof t!="symbol"?t+"":t,n),Ir=(e,t,n)=>t.has(e)||Da("Cannot "+n);var v=(e,t,n)=>(Ir(e,t,"read from private field"),n?n.call(e):t.get(e)),P=(e,t,n)=>t.has(e)?Da("Cannot add the same private member more than once"):t instanceof WeakSet?t.add(e):t.set(e,n),U=(e,t,n,o)=>(Ir(e,t,"write to private field"),o?o.call(e,n):t.set(e,n),n),b=(e,t,n)=>(Ir(e,t,"access private method"),n);var Br=(e,t,n,o)=>({set _(s){U(e,t,s,n)},get _(){return v(e,t,o)}});var tt,Ra,Wm,Ue,Or,ss,Pa,es,Ua,Nr,Lr,Fa,lo=Symbol.for("pv"),rs={},is=[],jm=/^m(i|n|o|s|text|space)$/,Dr=Array.isArray,zr=is.slice,tn=Object.assign;function Je(e){e&&e.parentNode&&e.remove()}function Wa(e,t,n){var o,s,r,i={},a=arguments.length;for(r in t)r=="key"?o=t[r]:r=="ref"&&typeof e!="function"?s=t[r]:i[r]=t[r];return a>2&&(i.children=a>3?zr.call(arguments,2):n),co(e,i,o,s,null)}function co(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:lo,__v:s||++Ra,__i:-1,__u:0};return!s&&tt.vnode&&tt.vnode(r),r}function as(e){return e.children}function ns(e,t){this.props=e,this.context=t,this.__g=0}function en(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&en(e.__,e.__i+1)}function Tr(e){(8&e.__g||(e.__g|=8,Ue.push(e),ss++))&&Or==tt.debounceRendering||((Or=tt.debounceRendering)||queueMicrotask)(ja)}function ja(){try{for(var e,t,n,o,s,r,i,a=1;Ue.length;)if(tt.__k&&tt.__k(),Ue.length>a&&Ue.sort(Pa),e=Ue.shift(),a=Ue.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,r=[],i=[],(n=tn({constructor:lo},t)).__v=t.__v+1,tt.vnode&&tt.vnode(n),Pr(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,r,o||en(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,Qa(r,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(ss=Ue.length)&&(Or||queueMicrotask)(ja)}}function Ha(e,t,n,o,s,r,i,a,c,f,u){var m,h,p,$,A,g,y,x=o.__k||is;for(Dr(t)||(t=[t]),c=Hm(n,t,x,c,g=t.length),m=0;m<g;m++)(p=n.__k[m])!=null&&(h=~p.__i&&x[p.__i]||rs,p.__i=m,y=Pr(e,p,h,s,r,i,a,c,f,u),$=p.__e,(h.ref!=p.ref||8&h.__u)&&(h.ref&&Ur(h.ref,null,p,h),p.ref&&u.push(p.ref,p.__c||$,p)),A=A||$,!(4&p.__u)||p.__v&&c&&c==h.__e&&typeof p.type=="function"?typeof p.type=="function"&&y!==void 0?c=y:$&&(c=$.nextSibling):c=Ga(p,c,e,!h.__v),h.__&&(h.__=h.__e=null),p.__u&=-21);return n.__e=A,c}function Hm(e,t,n,o,s){var r,i,a,c,f,u,m,h,p,$=n.length,A=$,g=0,y=0,x=e.__k=Array(s);for(r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=x[r]=co(null,i):Dr(i)?i=x[r]=co(as,{children:i}):i.constructor===lo&&i.__b?i=x[r]=co(i.type,i.props,i.key,i.ref,i.__v):x[r]=i,c=r+g,i.__=e,i.__b=e.__b+1,a=null,~(f=i.__i=Gm(i,n,c,A))&&(A--,(a=n[f])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,f==c-1?g--:f==c+1?g++:f!=c&&(f>c?g--:g++,y=1)):(~f||(s>$?g--:s<$&&g++),typeof i.type!="function"&&(i.__u|=4))):x[r]=null;if(y){for(u=[],m=[],r=0;r<s;r++)if((i=x[r])&&16&i.__u){for(g=0,h=u.length;g<h;)u[p=g+h>>1]<i.__i?g=p+1:h=p;u[g]=i.__i,m[r]=g+1}for(g=u.length;r--;)m[r]&&(m[r]==g?g--:x[r].__u|=4)}if(A)for(r=0;r<$;r++)!(a=n[r])||2&a.__u||(a.__e==o&&(o=en(a)),Fr(a,a));return o}function Ga(e,t,n,o){var s,r,i,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(r=0;r<s.length;r++)(i=s[r])&&(i.__=e,t=Ga(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=en(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Rr(e,t){return t=t||[],e!=null&&typeof e!="boolean"&&(Dr(e)?e.some(function(n){Rr(n,t)}):t.push(e)),t}function Gm(e,t,n,o){var s,r=e.key,i=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&r==null||c&&r==a.key&&i==a.type)return n;if(o>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s}return-1}function za(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function ts(e,t,n,o,s){var r,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||za(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||za(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=Lr[t]||(Lr[t]=qm(t)),(e.__a||(e.__a={}))[t]=Nr,r=t!=(t=t.replace(Ua,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,i,r):e.removeEventListener(t,i,r));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n==null?"":n)}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function qm(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[es]==null)t[es]=Nr++;else if(t[es]<this.__a[e])return;return n(tt.event?tt.event(t):t)}}}function Pr(e,t,n,o,s,r,i,a,c,f){var u,m,h,p,$,A,g,y,x,M,k,L,V,q,G,K,Q,E,z=t.type;if(t.constructor!==lo)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(t.__u|=c,m=r=[],u.nodeType==8?a=os(u,r):r.push(u),a=r[0]||a),(u=tt.__b)&&u(t);t:if(typeof z=="function"){h=i.length;try{if(y=t.props,x=(u=z.prototype)&&u.render,M=(u=z.contextType)&&o[u.__c],k=u?M?M.props.value:u.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(x?t.__c=p=new z(y,k):(t.__c=p=new ns(y,k),p.constructor=z,p.render=Km),M&&M.sub(p),p.state||(p.state={}),p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),x&&(p.__s||(p.__s=p.state),z.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=tn({},p.__s)),tn(p.__s,z.getDerivedStateFromProps(y,p.__s)))),$=p.props,A=p.state,p.__v=t,n.__c){if(y!==$&&x&&!z.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(y,k),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(y,p.__s,k)===!1){t.__v!=n.__v&&(p.props=y,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(R){R&&(R.__=t)}),is.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&i.push(p),a=en(n);break t}p.componentWillUpdate&&p.componentWillUpdate(y,p.__s,k),x&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate($,A,g)})}else x&&!z.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),x&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=k,p.props=y,p.__P=e,p.__g&=-5,L=tt.__r,V=x?1:25;do p.__g&=-9,L&&L(t),u=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--V);x&&(is.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=tn({},o,p.getChildContext())),x&&n.__c&&p.getSnapshotBeforeUpdate&&(g=p.getSnapshotBeforeUpdate($,A)),q=u&&u.type===as&&u.key==null?u.props.children:u,y.__P&&(u=a,s=(e=y.__P).namespaceURI,c=r=null,n.props&&n.props.__P!=e&&(n.__k.some(function(R){R&&Fr(R,R)}),n.__k=null),a=n.__k&&en(n,0)),a=Ha(e,q,t,n,o,s,r,i,a,c,f),y.__P&&(t.__e=null,a=u),t.__u&=-161,m&&m.some(Je),p.__h.length&&i.push(p),1&p.__g&&(p.__g&=-4)}catch(R){if(i.length=h,t.__v=null,c||r)if(R&&R.then){if(t.__u|=128|c,r){for(~(Q=r.indexOf(a||void 0))||(Q=r.length);(E=r[Q-1])&&E.nodeType==8;)Q--;for(;Q<r.length;Q++)if(E=r[Q])if(r[Q]=null,G){if(E==K)break}else{if(E.nodeType!=8)break;E.data.startsWith("$s")&&(K=os(G=E))}}if(!G){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;G=a}(u=os(G=t.__c.__z||(t.__c.__z=G)))?(t.__e=G,a=u):t.__e=a,a=a&&a.nextSibling}else r&&r.some(Je);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(N){N&&(N.__=t)}),R&&R.then||qa(t),(u=n.__c)&&u.__v!=t&&((t.__c=u).__v=t),tt.__e(R,t,n)}}else a=t.__e=Qm(n.__e,t,n,o,s,r,i,c,f,e);return(u=tt.diffed)&&u(t),a}function os(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function qa(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(qa))}function Qa(e,t,n){for(var o=0;o<n.length;)Ur(n[o++],n[o++],n[o++]);tt.__c&&tt.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){tt.__e(r,s.__v)}})}function Qm(e,t,n,o,s,r,i,a,c,f){var u,m,h,p,$,A,g,y,x=n.props||rs,M=t.props,k=t.type;if(k=="svg"?s="http://www.w3.org/2000/svg":k=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(u=0;u<r.length;u++)if(($=r[u])&&(k?$.localName==k:$.nodeType==3)){e=$,r[u]=null;break}}if(!e){if(y=f.ownerDocument||document,!k)return y.createTextNode(M);e=y.createElementNS(s,k,M.is?M:f),a&&(tt.__m&&tt.__m(t,r),a=!1),r=null}if(k){if(f=k=="template"&&e.content||e,r=k=="textarea"&&M.defaultValue!=null?null:r&&zr.call(f.childNodes),!a&&r)for(x={},u=0;u<e.attributes.length;u++)x[($=e.attributes[u]).name]=$.value;for(u in x)$=x[u],u=="dangerouslySetInnerHTML"?h=$:u=="children"||u in M||u=="value"&&"defaultValue"in M||u=="checked"&&"defaultChecked"in M||ts(e,u,null,$,s);for(u in M)$=M[u],u=="children"?p=$:u=="dangerouslySetInnerHTML"?m=$:u=="value"?A=$:u=="checked"?g=$:a&&typeof $!="function"||x[u]===$||ts(e,u,$,x[u],s);m?(a||h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(h&&(e.textContent=""),(k=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&jm.test(k))&&(s="http://www.w3.org/1999/xhtml"),Ha(f,p,t,n,o,s,r,i,r?r[0]:n.__k&&en(n,0),a,c),r&&r.some(Je)),a&&k!="textarea"||(u="value",k=="progress"&&A==null?e.removeAttribute(u):A==null||A===e[u]&&(k!="progress"||A)||ts(e,u,A,x[u],s),u="checked",g!=null&&g!=e[u]&&ts(e,u,g,x[u],s))}else x===M||a&&e.data==M||(e.data=M);return e}function Ur(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){tt.__e(s,n)}}function Fr(e,t,n){var o,s,r,i;if(tt.unmount&&tt.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Ur(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){tt.__e(a,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&Fr(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=os(o,r=[]))&&(o==e.__e&&r.some(Je),Je(s),Je(o)),Je(e.__e)),e.__e=e.__c=e.__=null}function Km(e,t,n){return this.constructor(e,n)}function Ka(e,t){var n,o,s,r;tt.__&&tt.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=co(as,{children:[e]}),s=[],r=[],Pr(t,t.__k,o||rs,rs,t.namespaceURI,o?null:t.firstChild?zr.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,r),Qa(s,t.__k,r),t.__k.props.children=null}function Ya(e){function t(n){var o,s;return this.getChildContext||(o=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&o.forEach(function(i){i.__g|=4,Tr(i)})},this.sub=function(r){o.add(r);var i=r.componentWillUnmount;r.componentWillUnmount=function(){o.delete(r),i&&i.call(r)}}),n.children}return t.__c="__cC"+Fa++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}tt={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw ss=0,e}},Ra=0,Wm=function(e){return e!=null&&e.constructor===lo},ns.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=tn({},this.state)),typeof e=="function"&&(e=e(tn({},n),this.props)),e&&(tn(n,e),this.__v&&(t&&this.__k.push(t),Tr(this)))},ns.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Tr(this))},ns.prototype.render=as,Ue=[],ss=0,Pa=function(e,t){return e.__v.__b-t.__v.__b},es=Symbol(),Ua=/(PointerCapture)$|Capture$/i,Nr=0,Lr={},Fa=0;var Va=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],a=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=a:i===4?o[1]=Object.assign(o[1]||{},a):i===5?(o[1]=o[1]||{})[t[++r]]=a:i===6?o[1][t[++r]]+=a+"":i?(s=e.apply(a,Va(e,a,n,["",null])),o.push(s),a[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(a)}return o},Xa=new Map;function Za(e){var t=Xa.get(this);return t||(t=new Map,Xa.set(this,t)),(t=Va(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",a="",c=[0],f=function(h){r===1&&(h||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,h,i):r===3&&(h||i)?(c.push(3,h,i),r=2):r===2&&i==="..."&&h?c.push(4,h,0):r===2&&i&&!h?c.push(5,0,!0,i):r>=5&&((i||!h&&r===5)&&(c.push(r,0,i,s),r=6),h&&(c.push(r,h,0,s),r=6)),i=""},u=0;u<n.length;u++){u&&(r===1&&f(),f(u));for(var m=0;m<n[u].length;m++)o=n[u][m],r===1?o==="<"?(f(),c=[c],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:a?o===a?a="":i+=o:o==='"'||o==="'"?a=o:o===">"?(f(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[u][m+1]===">")?(f(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(f(),r=2):i+=o),r===3&&i==="!--"&&(r=4,c=c[0])}return f(),c})(e)),t),arguments,[])).length>1?t:t[0]}var l=Za.bind(Wa);function F(e){return Object.keys(e).filter(t=>e[t]).join(" ")}var ic,Tt,Ja,Wr=Object.is,cs=0,ac=[],ls=[],wt=tt,tc=wt.__r,ec=wt.diffed,nc=wt.__c,oc=wt.unmount;function fo(e){var t=ic++;wt.__h&&wt.__h(Tt,t,cs||e),cs=0;var n=Tt.__H||(Tt.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function w(e){return cs=1,Ym(uc,e)}function Ym(e,t,n){var o,s=fo(2);return s.t=e,s.__c||(s.__=[n?n(t):uc(void 0,t),function(r){var i=(s.__N||s.__)[0],a=s.t(i,r);Wr(i,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=Tt,Tt.__f||(Tt.__f=!0,Tt.shouldComponentUpdate=(o=Tt.shouldComponentUpdate,function(r,i,a){var c=this.__H;if(!c)return!0;var f=!1,u=this.props!=r;if(c.__.some(function(h){h.__N&&(f=!0,Wr(h.__[0],h.__N[0])||(u=!0))}),o){var m=o.call(this,r,i,a);return f?m||u:m}return!f||u}))),s.__}function _(e,t){var n=fo(3);!wt.__s&&Hr(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Tt.__H.__h.push(n))}function st(e,t){var n=fo(4);!wt.__s&&Hr(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Tt.__h.push(n))}function O(e){return cs=5,Qt(function(){return{current:e}},[])}function Qt(e,t){var n=fo(7);return Hr(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function cc(e){var t=Tt.context[e.__c],n=fo(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(Tt)),t.props.value):e.__}function lc(e){for(var t,n=[],o=function(){try{uo(t)}catch(s){e?wt.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=ls.shift();)o();ls=n}function Xm(){var e;do for(lc(1);e=ac.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(uo),t.__h.some(jr),t.__h=[]}catch(n){t.__h=[],wt.__e(n,e.__v)}}while(ls.length)}wt.__k=lc,wt.__r=function(e){tc&&tc(e);var t=e.__c,n=t.__H;n&&(Tt==t?t.__h=[]:(n.__h.some(uo),n.__h.some(jr)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),Tt=t,ic=0},wt.diffed=function(e){ec&&ec(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&rc(ac.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Tt=null},wt.__c=function(e,t){t.some(function(n){try{n.__h.some(uo),n.__h=n.__h.filter(function(o){return!o.__||jr(o)})}catch(o){n.__h=[function(){throw o}]}}),nc&&nc(e,t)},wt.unmount=function(e){oc&&oc(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,rc(ls.push(s))}else uo(s)}catch(r){t=r}}),o.__H=void 0,t&&wt.__e(t,o.__v))};var sc=typeof requestAnimationFrame=="function";function Vm(e){var t=function(){clearTimeout(n),sc&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=sc&&requestAnimationFrame(t)}function rc(e){e!=1&&Ja==wt.requestAnimationFrame||((Ja=wt.requestAnimationFrame)||Vm)(Xm)}function uo(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function jr(e){e.__c=e.__()}function Hr(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!Wr(n,e[o])})}function uc(e,t){return typeof t=="function"?t(e):t}var fc,us=(fc=document.querySelector("meta[name=edition]"))==null?void 0:fc.getAttribute("content"),dc=e=>fetch(`bundle/${e}.json?${us}`).then(t=>t.json());function bt(e,t){let n;return o=>{let[,s]=w(!1);return _(()=>{n||e().then(r=>(n=r[t],s(!0)),mo)},[]),n?l`<${n} ...${o} />`:null}}function Gr(e,t){let n=new Promise((o,s)=>{let r={rel:"stylesheet",href:`bundle/${e}.css?${us}`,onload:o,onerror:s};document.head.append(Object.assign(document.createElement("link"),r))});return Promise.all([t,n]).then(([o])=>o)}function mo(){return dispatchEvent(new Event("unloaded")),new Promise(()=>{})}var mc,pc,hc,Bn=(hc=(pc=(mc=globalThis.document)==null?void 0:mc.querySelector("meta[name=server]"))==null?void 0:pc.getAttribute("content"))!=null?hc:"",$c=["language","theme","sound","awake","tips","name"],Zm=50,Jm=8,Ac=new Map,Nt=()=>{var e;return(e=C("name"))!=null?e:""},fs=e=>W("name",e),he=()=>{var e;return JSON.parse((e=C("outfit"))!=null?e:"{}")},gc=e=>W("outfit",JSON.stringify({outfit:e}));function xt(e){var o,s;let t=(s=(o=C(`spare.${e}`))==null?void 0:o.split(`
`))!=null?s:[],n=[C(`token.${e}`,"sessionStorage"),C(`token.${e}`),...t];return[...new Set(n)].flatMap(r=>r||[])}function Pt(e,t){let n=xt(e).filter(o=>o!==t);n.length>0&&W(`spare.${e}`,n.slice(0,Jm).join(`
`)),W(`token.${e}`,t)}function yc(e,t){let[n]=xt(e);Pt(e,t),!(!n||!nn().includes(e))&&(Pt(e,n),W(`token.${e}`,t,"sessionStorage"))}var nn=()=>{var e,t;return(t=(e=C("games"))==null?void 0:e.split(" ").filter(Boolean))!=null?t:[]};function on(e,t){let n=nn().filter(o=>o!==e);W("games",(t?[e,...n]:n).slice(0,Zm).join(" "))}var tp=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join(""),Dt=()=>tp(crypto.getRandomValues(new Uint8Array(16))),wc=e=>$c.includes(e)?`iceflow.${e}`:`iceflow@${Bn}.${e}`;function qr(e){if(C("adopted",e))return[];try{return Object.entries(window[e]).flatMap(([t,n])=>{var s;let o=(s=/^iceflow\.(.+)/.exec(t))==null?void 0:s[1];return o&&!$c.includes(o)?[[o,n]]:[]})}catch{return[]}}function C(e,t="localStorage"){var n,o;try{return(o=(n=Ac.get(e))!=null?n:window[t].getItem(wc(e)))!=null?o:void 0}catch{return}}function W(e,t,n="localStorage"){try{window[n].setItem(wc(e),t)}catch{Ac.set(e,t)}}var $e={},xc=[],vc="";function Qr(e,t="en"){vc=t,$e=Object.assign({},e,...xc.map(n=>{var o;return(o=n[t])!=null?o:n.en}))}function _0(e){xc.push(e),Qr($e,vc)}function b0(e,t){let n=$e;$e=e;try{return t()}finally{$e=n}}function d(e,t={}){let n=t.count===1&&$e[`${e}.one`]||$e[e];return n===void 0?(console.error(`The catalogue has no "${e}"`),e):n.replace(/\{(\w+)\}/g,(o,s)=>String(t[s]))}var k0=e=>d(e).split(`
`),H=(e,t)=>{var n;return(n=$e[`${e}.${t}`])!=null?n:t};function At({code:e,args:t,message:n}){if(`record.${t.cause}`in $e){let r=t.rule&&At({type:"refused",code:t.rule,args:{...t,cause:""},message:n});return d(`refusal.${e}`,{problem:d(`record.${t.cause}`,{...t,rule:r})})}if(!(`refusal.${e}`in $e))return n;let[o,s]=[H("item",`${t.item}`),H("side",`${t.side}`)];return d(`refusal.${e}`,{...t,item:o,side:s})}var I=({name:e="",level:t})=>t?e.replace(/^\S+/,n=>H("bot",n)):e,dt=e=>e.join(d("list.separator"));var Tn={en:"English","zh-Hant":"繁體中文"},ep=3e3,Ec=matchMedia("(prefers-color-scheme: light)"),On=new EventTarget,np=navigator.vendor.startsWith("Apple")&&navigator.maxTouchPoints>0&&!("audioSession"in navigator),_c=new Map,Nn=Bc(C("language")),[ds,Ln]=["",Nn],bc,kc,Mc,Sc,mt={language:Nn,across:(bc=C("across"))!=null?bc:"",theme:(kc=C("theme"))!=null?kc:"auto",sound:(Mc=C("sound"))!=null?Mc:"on",awake:(Sc=C("awake"))!=null?Sc:np?"off":"on"};function ho(e,t){W(e,t),e==="language"?(Nn=Ln=t,On.dispatchEvent(new Event("chosen"))):mt[e]=t,po()}var Kr=()=>Nn;function Yr(e=""){Ln=e in Tn?e:Nn,Ln!==ds&&po()}function Cc(e){return On.addEventListener("chosen",e),()=>On.removeEventListener("chosen",e)}function Dn(){let[e,t]=w({...mt});return _(()=>{let n=()=>t({...mt});return On.addEventListener("change",n),()=>On.removeEventListener("change",n)},[]),e}function Ic(){let e=new URL(location.href),t=e.searchParams.get("lang");return t!==null&&(W("language",Nn=Ln=Bc(t)),e.searchParams.delete("lang"),history.replaceState(null,"",e.href)),Ec.addEventListener("change",po),po()}async function po(){var n;let e=Ec.matches?"light":"dark";document.documentElement.dataset.theme=mt.theme==="auto"?e:mt.theme;let t=Ln;if(t!==ds){let o=(n=_c.get(t))!=null?n:await dc(t).catch(ds?()=>null:mo);if(!o)return void setTimeout(po,ep);if(_c.set(t,o),t!==Ln)return;Qr(o,t),ds=mt.language=document.documentElement.lang=t}On.dispatchEvent(new Event("change"))}function Bc(e){let t=[e!=null?e:"",...navigator.languages].find(n=>/^(en|zh)\b/i.test(n));return t!=null&&t.toLowerCase().startsWith("zh")?"zh-Hant":"en"}var ms=[],zn=0,Fe=()=>zn>0,Oc=e=>zn?ms[zn]:e;function Lc(){zn=zn+1<ms.length?zn+1:0}function Tc(e,{named_url:t,local:n}){let{protocol:o,hostname:s,port:r}=new URL(e);if(o!=="ws:"||!/^(?!127\.)[\d.]+$|^\[(?!::1\])/.test(s))return;let i=[n&&"127.0.0.1",t&&new URL(t).hostname];ms=[...new Set([e,...ms,...i.flatMap(a=>a?`ws://${a}:${r||80}/ws`:[])])]}function ps(){let[e,t]=w(location.search);return _(()=>{let n=()=>t(location.search);return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[]),new URLSearchParams(e)}var Nc=e=>(e==null?void 0:e.normalize("NFKC").trim().toUpperCase().replace(/^(\w+)\W.*/,"$1"))||null,$o=e=>Nc(e.get("table")),Xr=e=>Nc(e.get("event")),Ut=e=>`?event=${encodeURIComponent(e)}`;function Dc(){let e=location.href.replace(/([.,;:!)\]']|%22|%E2%80%..|%E3%80%..|%EF%BC%..)+$/i,"");e!==location.href&&history.replaceState(null,"",e)}function zc(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("host"),e.get("seat")],o=$o(new URLSearchParams(location.search)),s=e.get("player");s&&W("invitation",s,"sessionStorage"),t&&W("host",t),n&&o&&yc(o,n);let[r,i]=[e.get("organiser"),Xr(new URLSearchParams(location.search))];r&&i&&Pt(i,r),(t||n||s||r)&&history.replaceState(null,"",location.pathname+location.search)}function Z(e,t=!1){return`?table=${encodeURIComponent(e)}${t?"&watch":""}`}function ie(e,t){let{hostname:n}=location,o=Fe()||/^(localhost|127\..*|0\.0\.0\.0|\[::1?\]|iceflow(-\d+)?\.local)$/.test(n)||e.local&&/^[\d.]+$|^\[/.test(n);return new URL(t,o?e.url:location.href).href}function te(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function D0(e){history.replaceState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function ot(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),te(e.currentTarget.href))}function ae(e=Z){let[t,n]=w(!1),o=O({busy:!1,here:!0}).current;return _(()=>()=>{o.here=!1},[]),[t,async s=>{if(o.busy)return;n(o.busy=!0);let r=await s();n(o.busy=!1),r&&o.here&&te(e(r))}]}function Rn(e){_(()=>{document.title=e},[e])}var Rc=e=>e?`?puzzle=${encodeURIComponent(e)}`:"?puzzle";var Pc="button, a, label, .move-list li, .backdrop";var ee,Vr=new WeakMap;function Uc(e){var t;return ee=(t=Vr.get(e))!=null?t:ee,Vr.has(e)}function Fc(){function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:o,clientY:s,timeStamp:r}=n,i=n.target.closest(Pc),a=ee&&r-ee.time<800&&Math.hypot(o-ee.x,s-ee.y)<24;if(a&&ee&&Vr.set(n,ee),a&&i&&!op(ee==null?void 0:ee.then.get(i),i,o,s)){n.preventDefault(),n.stopPropagation();return}let c=[...document.querySelectorAll(Pc)];ee={x:o,y:s,time:r,then:new Map(c.map(f=>[f,Wc(f)]))}}function t(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",t,{capture:!0})}var Wc=e=>({box:e.getBoundingClientRect(),job:`${e.getAttribute("aria-label")} ${e.textContent}`});function op(e,t,n,o){if((e==null?void 0:e.job)!==Wc(t).job)return!1;let{left:s,right:r,top:i,bottom:a}=e.box;return n>=s&&n<=r&&o>=i&&o<=a}function jc(e){let t=new MutationObserver(n=>{if(!n.some(sp))return;t.disconnect();let o=tt.vnode;tt.vnode=s=>{let r=Rr(s.props.children).filter(i=>typeof i!="object");typeof s.type=="string"&&r.join("").trim()&&(s.key=`${s.key} ${r.join(`
`)}`),o==null||o(s)}});t.observe(e,{childList:!0,subtree:!0})}var sp=({addedNodes:[e],removedNodes:[t]})=>(e==null?void 0:e.nodeName)==="FONT"||!!(e&&(t==null?void 0:t.nodeName)==="#text");var Ct=50*Math.sqrt(3),We=["N","NE","SE","S","SW","NW"];function D(e,t){let{x:n,y:o}=e.hexes[t];return{x:n*50,y:o*50}}function kt(e){let t=Object.values(e.hexes),[n,o,s]=[50*1.3,Ct*.8,Ct*.6];return{x:-n,y:-o,width:Math.max(...t.map(r=>r.x))*50+2*n,height:Math.max(...t.map(r=>r.y))*50+o+s}}var Mt=e=>We.indexOf(e)*60;function It(e,t,n){let o=t*Math.PI/180;return{x:e.x+n*Math.sin(o),y:e.y-n*Math.cos(o)}}var Ao={x:0,y:0},it=e=>e.map(({x:t,y:n})=>`${t.toFixed(1)},${n.toFixed(1)}`).join(" "),Kt=(e,t=Ao)=>it(We.map(n=>It(t,Mt(n)-30,e)));function Zr(e,{x:t,y:n}){let o=s=>Math.hypot(D(e,s).x-t,D(e,s).y-n);return Object.keys(e.hexes).reduce((s,r)=>o(r)<o(s)?r:s)}var X=({x:e,y:t})=>`translate(${e} ${t})`,Se=({x:e,y:t})=>`translate(${e}px, ${t}px)`;function vt(e,t){let n=[...e].reduce((o,s)=>o*31+s.charCodeAt(0),t);return Math.abs(Math.sin(n*12.9898)*43758.5453)%1}function Hc(e,t){return{explorers:t.explorers.map((n,o)=>{var s;return rp((s=e==null?void 0:e.explorers[o])!=null?s:[],n)}),degrees:Object.fromEntries(Object.values(t.floes).map(({id:n,turned:o})=>{var i;let s=(i=e==null?void 0:e.degrees[n])!=null?i:o*60,r=((o*60-s)%360+360)%360;return[n,s+(r>180?r-360:r)]}))}}function rp(e,t){let n=[...t];return[...e.map(s=>{let r=n.indexOf(s);return r<0?void 0:n.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:n.shift())!=null?r:[]}),...n]}var Gc={x:0,y:30},ip=[[-24],[-24,24],[-29,0,29],[-33,-12,12,33]];function qc(e,t,n){let o=Hc(n,t),s=o.explorers.flatMap((i,a)=>i.map((c,f)=>({piece:`explorer ${a} ${f}`,seat:a,hex:c}))),r=s.map(i=>{let a=s.filter(({hex:f})=>f===i.hex),c=ap(e,t,i.hex,a.indexOf(i),a.length);return{...i,spot:c}});return{...o,game:t,everyone:r}}var hs=e=>`${Se(e)} scale(${e.size})`,Qc=(e,t,n)=>e.hexes[n].kind==="station"||t.explorers.some(o=>o.includes(n));function Kc(e,t,n){let o=e-(t-1)/2,[s,r]=n?[18+e*4,-20+e*17]:[5+o*16,-11+o*17];return{x:s,y:r,size:n||t>1?.72:.9}}function ap(e,t,n,o,s){var A;let{x:r,y:i}=D(e,n),{rope:a,fish:c,bear:f}=(A=t.items[n])!=null?A:{},{kind:u}=e.hexes[n],m=s>2?.85:s>1||f?1.05:1.15;if(u==="camp"){let g=ip[s-1][o];return{x:r+g,y:i+(Math.abs(g)<20?-6:12),size:m}}let h=n in t.floes,p=(o-(s-1)/2)*Math.min(h?26:32,60/Math.max(s-1,1)),$=h&&(s>1||f)?8:0;return{x:r+$+(f?p*.7-15:p),y:i+(u==="station"?13:a||c?-6:2),size:m}}var[cp,lp]=[450,170],$s=matchMedia("(prefers-reduced-motion: reduce)"),Jr=Ya(null);function Yc({board:e,game:t,drawings:n,latest:o,deciding:s,plain:r}){var m;let i=O(null),a=O(null),c=((m=a.current)==null?void 0:m.board)===e?a.current.layout:null,f=Qt(()=>qc(e,t,c),[e,t]),u=up(i,e,!r&&!$s.matches);return st(()=>{var p;if(a.current={board:e,layout:f},!c||!i.current||$s.matches)return;let h={board:e,drawings:n,latest:o,before:c,after:f};fp(i.current,h),(p=u.current)==null||p.follow(h)},[f]),st(()=>{var h;s&&((h=u.current)==null?void 0:h.uncover())},[s,f]),{picture:i,layout:f}}function up(e,t,n){let[o,s]=[cc(Jr),O(null)];return _(()=>{if(!n||!o)return;let r=!0;return o().then(({Director:i})=>{r&&e.current&&(s.current=new i(e.current))},()=>{}),()=>{var i;r=!1,(i=s.current)==null||i.leave(),s.current=null}},[t,n]),s}function fp(e,{board:t,latest:n,before:o,after:s}){var u,m;let r=(h,p)=>{if(p[0]===p[p.length-1])return;let $=cp+(p.length-2)*lp;for(let A of e.querySelectorAll(`[data-piece="${h}"]`))A.animate({transform:p},{duration:$,easing:"ease-in-out"})},{path:i=[],at:a,to:c}=(u=n.find(h=>h.path))!=null?u:{};for(let{piece:h,hex:p,spot:$}of s.everyone){let A=o.everyone.find(x=>x.piece===h),y=((A==null?void 0:A.hex)===a&&p===c?i.slice(1,-1):[]).map(x=>({...D(t,x),size:1}));A&&r(h,[A.spot,...y,$].map(hs))}let f=new Map(Object.entries(o.game.floes).map(([h,{id:p}])=>[p,h]));for(let[h,{id:p}]of Object.entries(s.game.floes)){let $=[(m=f.get(p))!=null?m:h,h].map(A=>Se(D(t,A)));r(`floe ${p}`,$)}}var Vc={moments:[],slots:[],old:0,best:[],journeys:[],awards:[]},dp=3200,mp=6e3,Zc=9e3,pp=1800,hp=2;function Jc(e,t,n){let{kept:o,step_count:s,stakes:r,leader:i,best:a=[],journeys:c=[],awards:f=[]}=t,u=[...e.moments.slice(0,o),...t.moments],m=t.moments.filter(h=>h.step_count>e.old);return{...e,moments:u,stakes:r,leader:i,journeys:c,awards:f,slots:m.length>0?$p(e.slots,m,n):e.slots,old:Math.max(e.old,s),best:a.map(h=>u[h])}}function tl(e,{step_count:t,options:n},o){let s=o.filter(({kind:i,seat:a})=>a!==void 0&&i!=="end").pop(),r=n.quick_start&&o.some(({kind:i})=>i==="station");return{...e,slots:e.slots.filter(({moment:i})=>i.step_count<=t),old:Math.min(e.old,t),deed:o.length===0||r?void 0:s!=null?s:e.deed}}function ti(e,{step_count:t,result:n},o){var i;let r={kind:"result",seat:(i=n==null?void 0:n.winner)!=null?i:0,step_count:t,start:t,weight:100};return{...e,slots:[{moment:r,from:o,until:o+Zc}]}}var As=({slots:e},t)=>e.find(({from:n,until:o})=>n<=t&&t<o);function $p(e,t,n){let o=t.find(({kind:c})=>c==="win");if(o)return[{moment:o,from:n,until:n+Zc}];if(e.some(({moment:c})=>c.kind==="result"))return e;let s=[...e.flatMap(({moment:c,from:f})=>f>n?c:[]),...t],r=[...s].sort((c,f)=>f.weight-c.weight),i=s.filter(c=>r.indexOf(c)<hp),a=e.filter(({from:c,until:f})=>c<=n&&n<f).map(c=>({...c,until:Math.max(n,c.from+Xc(c.moment,!0))}));return i.forEach((c,f)=>{var m,h;let u=(h=(m=a[a.length-1])==null?void 0:m.until)!=null?h:n;a.push({moment:c,from:u,until:u+Xc(c,f<i.length-1)})}),a}var Xc=({way:e},t)=>e?mp/(t?2:1):t?pp:dp;var Ap=[],gp=200,yp=24;function ei({seq:e,board:t,view:n},o,s=!1){var f,u,m,h,p;let r=(o==null?void 0:o.view.code)===n.code?o:null,i={...(f=r==null?void 0:r.story)!=null?f:Vc,stakes:void 0,deed:void 0,old:n.step_count},a=n.result&&(r?!r.view.result:s),c=r?r.steps.length-Math.abs(((u=n.undos)!=null?u:0)-((m=r.view.undos)!=null?m:0)):0;return{seq:e,board:r!=null&&r.view.game?r.board:t,view:n,role:r?ol(r.role,n):{seats:[],owner:!1},offer:r==null?void 0:r.offer,steps:(h=r==null?void 0:r.steps.slice(0,Math.max(Math.min(c,n.step_count),0)))!=null?h:[],latest:[],chat:r&&r.view.chat_edition===n.chat_edition?r.chat:[],edition:{},story:a?ti(i,n,Date.now()):i,reactions:(p=r==null?void 0:r.reactions)!=null?p:[]}}function ol(e,t){let n=e.seats.filter(o=>o<t.seats.length);return n.length===e.seats.length?e:{...e,seats:n}}function J0({board:e,view:t,steps:n,choices:o}){return{...ei({type:"snapshot",seq:0,board:e,view:t},null),role:{seats:[0],owner:!1},steps:n,latest:n.slice(-1),offer:{type:"choices",revision:t.revision,choices:o}}}function sl(e,t){var s,r;let{steps:n,view:o}=e;switch(t.type){case"diff":{if(t.seq!==e.seq+1)return null;let i=gs(o,t.patch),a=n.length===o.step_count?t.steps:[],{said:c,news:f=[]}=t,u=i.chat_edition===o.chat_edition?e.chat:[],m=i.revision===o.revision,h=m?e.story:tl(e.story,i,t.steps);return{...e,seq:t.seq,heard:c||f.length>0?{news:f,said:c}:e.heard,view:i,role:ol(e.role,i),story:i.result&&!o.result?ti(h,i,Date.now()):h,steps:m?n:[...n,...a].slice(0,i.step_count),latest:m?e.latest:t.steps,chat:(c==null?void 0:c.number)===go(e)+1?el(e,[c]):u}}case"chat":return t.table===o.code?{...e,chat:el(e,t.lines)}:e;case"steps":return t.table!==o.code||t.after>n.length?e:{...e,steps:[...n,...t.steps.slice(n.length-t.after)].slice(0,o.step_count)};case"commentary":return t.table===o.code?{...e,story:Jc(e.story,t,Date.now())}:e;case"reaction":{let{reactions:i}=e,a={kind:t.kind,seat:t.seat,number:((r=(s=i[i.length-1])==null?void 0:s.number)!=null?r:0)+1};return{...e,reactions:[...i,a].slice(-yp)}}case"role":return{...e,role:t};case"choices":return{...e,offer:t};default:return e}}function Ae({offer:e,view:t,role:n}){var r,i,a;let o=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1;return n.seats.includes(o)&&!t.seats[o].out&&(e==null?void 0:e.revision)===t.revision?e.choices:Ap}function Pn({role:e},t,n){var o;return(o=e.may)==null?void 0:o.find(s=>s.intent===t&&s.seat===n)}var go=({chat:e})=>{var t,n;return(n=(t=e[e.length-1])==null?void 0:t.number)!=null?n:0};function el(e,t){let n=t.filter(({number:o})=>o>go(e));return[...e.chat,...n].slice(-gp)}function gs(e,t){if(!nl(t))return t;let n=nl(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=gs(n[o],s);return n}function nl(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var wp=200,je,Un,wo,xo,Ee,rl,yo,ys=class{constructor(t,n,o){P(this,Ee);Pe(this,"followed",{});P(this,je,new Map);P(this,Un);P(this,wo);P(this,xo);U(this,Un,t),U(this,wo,n),U(this,xo,o)}tokens(t){let[n,o]=[v(this,wo).call(this),xt(t)[0],C("host")].filter(Boolean);return{token:n,key:o}}want(t,n){var r;let o=(r=v(this,je).get(t))!=null?r:{tops:[]};v(this,je).set(t,o),o.tops.push(n),this.follow();let s=()=>{o.tops.splice(o.tops.indexOf(n),1),o.tops.length>0?this.follow():b(this,Ee,rl).call(this,t)};return()=>{setTimeout(s,wp)}}follow(t=!1){for(let[n,o]of v(this,je)){let s=Math.max(...o.tops),r={...this.tokens(n),top:s<1/0?s:void 0};o.as===JSON.stringify(r)&&!t||(o.as=JSON.stringify(r),v(this,Un).askOnce({type:"follow_event",event:n,...r}).then(i=>{(i==null?void 0:i.type)==="refused"&&b(this,Ee,yo).call(this,n,{view:void 0,refused:i})}))}}hear(t){var n,o,s;if(t.type==="event_snapshot")b(this,Ee,yo).call(this,t.event,{view:t.event_view,refused:void 0}),t.event_view||this.follow(!0);else if(t.type==="event_diff"){let r=(n=this.followed[t.event])==null?void 0:n.view;r&&b(this,Ee,yo).call(this,t.event,{view:gs(r,t.patch)})}else t.type==="event_role"&&(((s=(o=this.followed[t.event])==null?void 0:o.view)==null?void 0:s.status)!=="finished"&&t.entrant!==void 0&&W("event",t.event),b(this,Ee,yo).call(this,t.event,{role:t}))}};je=new WeakMap,Un=new WeakMap,wo=new WeakMap,xo=new WeakMap,Ee=new WeakSet,rl=function(t){v(this,je).delete(t),delete this.followed[t],v(this,Un).askOnce({type:"unfollow_event",event:t})},yo=function(t,n){v(this,je).has(t)&&(this.followed[t]={role:{event:t},...this.followed[t],...n},v(this,xo).call(this))};var xp=32,sn,Fn,Wn,rn,ws=class{constructor(t,n){P(this,sn);P(this,Fn,0);P(this,Wn,Dt());P(this,rn,[]);var o;this.code=t,U(this,sn,n),this.token=(o=xt(t)[0])!=null?o:v(this,Wn)}async watch(t,n,o){var V,q,G,K,Q;let[s,...r]=o,i=!v(this,sn)&&(s==null?void 0:s.token)||v(this,Wn),a=++Br(this,Fn)._,c=[...v(this,rn),v(this,Wn)].includes(this.token)?[]:[this.token];U(this,rn,o.map(E=>E.token));let f=async E=>{let z=E.length>0?[...new Set(E)].slice(0,xp):void 0,R=C("host")||void 0,N=await t.askOnce({type:"watch",table:this.code,token:i,others:z,host:R});if(!(a!==v(this,Fn)||!N))return this.token=[i,...z!=null?z:[]][N.type==="watching"?N.chosen:0],N},u=v(this,sn)?[]:[...c,...xt(this.code)],m=await f(u);if(!m||m.type==="refused")return m;if(v(this,sn))return;let{earlier:h=[],event:p,seats:$=[]}=(q=(V=n())==null?void 0:V.view)!=null?q:{},A=[...h,...p?[p]:[]].flatMap(xt),g=(K=(G=n())==null?void 0:G.role.seats)!=null?K:[],y=g.filter(E=>r.some(({number:z})=>z===$[E].player)),x=this.token!==i&&g.length>0&&y.length===g.length,M=x?[]:g.length===0&&A.length>0&&[...u,...A];if(M&&!await f(M))return;let k=(Q=n())==null?void 0:Q.role,L=!!(k!=null&&k.seats.length||k!=null&&k.owner);(L||k!=null&&k.notice)&&this.keep(),x||on(this.code,L&&!v(this,rn).includes(this.token))}keep(){[...v(this,rn),...xt(this.code)].includes(this.token)||Pt(this.code,this.token)}stop(){Br(this,Fn)._++}};sn=new WeakMap,Fn=new WeakMap,Wn=new WeakMap,rn=new WeakMap;var vp=3e3,_p=["iPhone","iPad","Android","CrOS","Windows","Macintosh","Linux"],bp=["Edg","SamsungBrowser","Firefox","FxiOS","CriOS","Chrome","Safari"],kp={CrOS:"Chromebook",Macintosh:"Mac",Edg:"Edge",SamsungBrowser:"Samsung Internet",FxiOS:"Firefox",CriOS:"Chrome"};function xs(e=navigator.userAgent,t=navigator.maxTouchPoints){let n=t>1?e.replace("Macintosh","iPad"):e;return[_p,bp].flatMap(s=>{var r;return(r=s.find(i=>n.includes(i)))!=null?r:[]}).map(s=>{var r;return(r=kp[s])!=null?r:s}).join(", ")||void 0}var ni=e=>al(`servers/${Bn}/secrets`,e);async function il(){let t=C("players")===void 0&&!C("adopted")&&Bn.length===16?al("device/secrets",[]):[];return(await Promise.all([ni([]),t])).flat()}async function al(e,t){if(Fe())return[];let n={"Iceflow-Secrets":t.join(" ")||"none"},o=fetch(e,{headers:n}).then(r=>r.json()),s=new Promise(r=>setTimeout(r,vp,[]));return Promise.race([o.catch(()=>[]),s])}var oi=12,He=()=>{var e,t;return(t=(e=C("players"))==null?void 0:e.split(`
`).filter(Boolean))!=null?t:[]},vs=e=>W("players",[...new Set(e)].slice(0,oi).join(`
`)),cl=e=>e.length>0&&vs([...He(),...e]),Mp=()=>C("playing","sessionStorage");function ll(e){vs([e,...He()]),W("playing",e,"sessionStorage")}var Ce,ko,an,cn,Mo,bs,jn,J,ul,si,vo,fl,dl,ri,_o,ii,bo,_s=class{constructor(t,n,o){P(this,J);Pe(this,"state",{players:[],barred:!1,proof:null});P(this,Ce);P(this,ko);P(this,an);P(this,cn,[]);P(this,Mo,[]);P(this,bs,He().length===0&&il().then(cl));P(this,jn,new Map);U(this,Ce,t),U(this,ko,n),U(this,an,o)}get me(){return this.state.players[0]}async refresh(){var a,c;He().length===0&&await v(this,bs),await b(this,J,ul).call(this);let[t,n]=[He(),xs()],s=(await Promise.all(t.map(f=>v(this,Ce).call(this,{type:"identify",token:f,label:n})))).map(f=>f.type==="you"?f:void 0);U(this,cn,s.flatMap((f,u)=>f!=null&&f.player?{...f.player,token:t[u]}:[])),b(this,J,si).call(this,s.some(f=>f==null?void 0:f.barred));let r=t.filter((f,u)=>{var m,h;return((m=s[u])==null?void 0:m.player)||((h=s[u])==null?void 0:h.barred)});r.some(f=>!v(this,Mo).includes(f))&&ni(U(this,Mo,r)).then(cl);let i=s[t.indexOf((c=(a=this.state.proof)==null?void 0:a.token)!=null?c:"")];i&&b(this,J,dl).call(this,i)}named(t){var o;let n=(o=v(this,jn).get(t))!=null?o:b(this,J,fl).call(this,t);return v(this,jn).set(t,n),n.finally(()=>v(this,jn).delete(t))}async prove(t){let{proof:n}=this.state;if(!n)return;let{token:o,name:s}=n,r=await v(this,Ce).call(this,{type:"sign_in",token:o,name:s,pin:t,label:xs()});if(r.type==="refused")return r;await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&b(this,J,_o).call(this,this.state.proof.token),b(this,J,ii).call(this,null)}choose(t){ll(t),b(this,J,si).call(this,this.state.barred)}async leave({number:t}){for(let{token:n}of v(this,cn).filter(o=>o.number===t)){let o=await v(this,Ce).call(this,{type:"sign_out",token:n});if(o.type==="refused")return v(this,an).call(this,o);b(this,J,_o).call(this,n)}await this.refresh()}};Ce=new WeakMap,ko=new WeakMap,an=new WeakMap,cn=new WeakMap,Mo=new WeakMap,bs=new WeakMap,jn=new WeakMap,J=new WeakSet,ul=async function(){let t=C("invitation","sessionStorage");if(!t)return;W("invitation","","sessionStorage");let n=b(this,J,ri).call(this),o=await v(this,Ce).call(this,{type:"sign_in",token:n,invitation:t,label:xs()});o.type==="refused"?(b(this,J,_o).call(this,n),v(this,an).call(this,o)):ll(n)},si=function(t){var r;let o=[...v(this,cn).filter(({token:i})=>i===Mp()),...v(this,cn)].filter((i,a,c)=>c.findIndex(({number:f})=>f===i.number)===a),[s]=o;(s||t||C("named"))&&fs((r=s==null?void 0:s.name)!=null?r:""),W("named",s?"1":""),s&&W("playing",s.token,"sessionStorage"),b(this,J,bo).call(this,{players:o,barred:s?!!s.banned:t})},vo=function(t){let n=t.trim().toLowerCase(),o=this.state.players.find(s=>s.name.toLowerCase()===n);return o&&{name:o.name,player:o.token}},fl=async function(t){var i;let n=b(this,J,vo).call(this,t);if(n)return n;let o=b(this,J,ri).call(this),s=await v(this,Ce).call(this,{type:"enrol",token:o,name:t});if(await this.refresh(),s.type==="you"&&s.player)return{name:s.player.name,player:o};let r=s.type==="refused"&&s.code==="name_taken"&&s.args.name;return r&&!b(this,J,vo).call(this,r)?(this.giveUp(),new Promise(a=>b(this,J,bo).call(this,{proof:{name:r,token:o,settle:a}}))):(b(this,J,_o).call(this,o),r?(i=b(this,J,vo).call(this,r))!=null?i:null:s.type==="refused"&&s.code==="too_many_players"?{name:t}:(s.type==="refused"&&v(this,an).call(this,s),null))},dl=function({player:t,claim:n,denied:o}){var i;let s=this.state.proof;if(t)return b(this,J,ii).call(this,(i=b(this,J,vo).call(this,t.name))!=null?i:null);let r=o?"denied":s.claim?"lapsed":s.outcome;b(this,J,bo).call(this,{proof:{...s,claim:n,outcome:n?void 0:r}})},ri=function(){let[t,n]=[Dt(),this.state.players.map(s=>s.token)],o=He().length<oi?He():n.slice(0,oi-1);return vs([...o,t]),t},_o=function(t){vs(He().filter(n=>n!==t))},ii=function(t){var n;(n=this.state.proof)==null||n.settle(t),b(this,J,bo).call(this,{proof:null})},bo=function(t){this.state={...this.state,...t},v(this,ko).call(this)};function ml(e){let t=e.length,n=0,o=0;for(;o<t;){let s=e.charCodeAt(o++);if((s&4294967168)===0){n++;continue}else if((s&4294965248)===0)n+=2;else{if(s>=55296&&s<=56319&&o<t){let r=e.charCodeAt(o);(r&64512)===56320&&(++o,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?n+=3:n+=4}}return n}function Sp(e,t,n){let o=e.length,s=n,r=0;for(;r<o;){let i=e.charCodeAt(r++);if((i&4294967168)===0){t[s++]=i;continue}else if((i&4294965248)===0)t[s++]=i>>6&31|192;else{if(i>=55296&&i<=56319&&r<o){let a=e.charCodeAt(r);(a&64512)===56320&&(++r,i=((i&1023)<<10)+(a&1023)+65536)}(i&4294901760)===0?(t[s++]=i>>12&15|224,t[s++]=i>>6&63|128):(t[s++]=i>>18&7|240,t[s++]=i>>12&63|128,t[s++]=i>>6&63|128)}t[s++]=i&63|128}}var Ep=new TextEncoder,Cp=50;function Ip(e,t,n){Ep.encodeInto(e,t.subarray(n))}function pl(e,t,n){e.length>Cp?Ip(e,t,n):Sp(e,t,n)}var Bp=4096;function ai(e,t,n){let o=t,s=o+n,r=[],i="";for(;o<s;){let a=e[o++];if((a&128)===0)r.push(a);else if((a&224)===192){let c=e[o++]&63;r.push((a&31)<<6|c)}else if((a&240)===224){let c=e[o++]&63,f=e[o++]&63;r.push((a&31)<<12|c<<6|f)}else if((a&248)===240){let c=e[o++]&63,f=e[o++]&63,u=e[o++]&63,m=(a&7)<<18|c<<12|f<<6|u;m>65535&&(m-=65536,r.push(m>>>10&1023|55296),m=56320|m&1023),r.push(m)}else r.push(a);r.length>=Bp&&(i+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(i+=String.fromCharCode(...r)),i}var Op=new TextDecoder,Lp=200;function Tp(e,t,n){let o=e.subarray(t,t+n);return Op.decode(o)}function hl(e,t,n){return n>Lp?Tp(e,t,n):ai(e,t,n)}var ln=class{type;data;constructor(t,n){this.type=t,this.data=n}};var Ft=class e extends Error{constructor(t){super(t);let n=Object.create(e.prototype);Object.setPrototypeOf(this,n),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function $l(e,t,n){let o=n/4294967296,s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function ks(e,t,n){let o=Math.floor(n/4294967296),s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function Ms(e,t){let n=e.getInt32(t),o=e.getUint32(t+4);return n*4294967296+o}function Al(e,t){let n=e.getUint32(t),o=e.getUint32(t+4);return n*4294967296+o}var Np=-1,Dp=4294967296-1,zp=17179869184-1;function Rp({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=zp)if(t===0&&e<=Dp){let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,e),n}else{let n=e/4294967296,o=e&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,t<<2|n&3),r.setUint32(4,o),s}else{let n=new Uint8Array(12),o=new DataView(n.buffer);return o.setUint32(0,t),ks(o,4,e),n}}function Pp(e){let t=e.getTime(),n=Math.floor(t/1e3),o=(t-n*1e3)*1e6,s=Math.floor(o/1e9);return{sec:n+s,nsec:o-s*1e9}}function Up(e){if(e instanceof Date){let t=Pp(e);return Rp(t)}else return null}function Fp(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let n=t.getUint32(0),o=t.getUint32(4),s=(n&3)*4294967296+o,r=n>>>2;return{sec:s,nsec:r}}case 12:{let n=Ms(t,4),o=t.getUint32(0);return{sec:n,nsec:o}}default:throw new Ft(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function Wp(e){let t=Fp(e);return new Date(t.sec*1e3+t.nsec/1e6)}var gl={type:Np,encode:Up,decode:Wp};var Ss=class Ss{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(gl)}register({type:t,encode:n,decode:o}){if(t>=0)this.encoders[t]=n,this.decoders[t]=o;else{let s=-1-t;this.builtInEncoders[s]=n,this.builtInDecoders[s]=o}}tryToEncode(t,n){for(let o=0;o<this.builtInEncoders.length;o++){let s=this.builtInEncoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=-1-o;return new ln(i,r)}}}for(let o=0;o<this.encoders.length;o++){let s=this.encoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=o;return new ln(i,r)}}}return t instanceof ln?t:null}decode(t,n,o){let s=n<0?this.builtInDecoders[-1-n]:this.decoders[n];return s?s(t,n,o):new ln(n,t)}};Pe(Ss,"defaultCodec",new Ss);var Hn=Ss;function jp(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function So(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):jp(e)?new Uint8Array(e):Uint8Array.from(e)}var Hp=100,Gp=2048,Es=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){var n,o,s,r,i,a,c,f;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Hn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.maxDepth=(s=t==null?void 0:t.maxDepth)!=null?s:Hp,this.initialBufferSize=(r=t==null?void 0:t.initialBufferSize)!=null?r:Gp,this.sortKeys=(i=t==null?void 0:t.sortKeys)!=null?i:!1,this.forceFloat32=(a=t==null?void 0:t.forceFloat32)!=null?a:!1,this.ignoreUndefined=(c=t==null?void 0:t.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(f=t==null?void 0:t.forceIntegerToFloat)!=null?f:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,n){if(n>this.maxDepth)throw new Error(`Too deep objects in depth ${n}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,n)}ensureBufferSizeToWrite(t){let n=this.pos+t;this.view.byteLength<n&&this.resizeBuffer(n*2)}resizeBuffer(t){let n=new ArrayBuffer(t),o=new Uint8Array(n),s=new DataView(n);o.set(this.bytes),this.view=s,this.bytes=o}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let o=ml(t);this.ensureBufferSizeToWrite(5+o),this.writeStringHeader(o),pl(t,this.bytes,this.pos),this.pos+=o}encodeObject(t,n){let o=this.extensionCodec.tryToEncode(t,this.context);if(o!=null)this.encodeExtension(o);else if(Array.isArray(t))this.encodeArray(t,n);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,n);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let n=t.byteLength;if(n<256)this.writeU8(196),this.writeU8(n);else if(n<65536)this.writeU8(197),this.writeU16(n);else if(n<4294967296)this.writeU8(198),this.writeU32(n);else throw new Error(`Too large binary: ${n}`);let o=So(t);this.writeU8a(o)}encodeArray(t,n){let o=t.length;if(o<16)this.writeU8(144+o);else if(o<65536)this.writeU8(220),this.writeU16(o);else if(o<4294967296)this.writeU8(221),this.writeU32(o);else throw new Error(`Too large array: ${o}`);for(let s of t)this.doEncode(s,n+1)}countWithoutUndefined(t,n){let o=0;for(let s of n)t[s]!==void 0&&o++;return o}encodeMap(t,n){let o=Object.keys(t);this.sortKeys&&o.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,o):o.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of o){let i=t[r];this.ignoreUndefined&&i===void 0||(this.encodeString(r),this.doEncode(i,n+1))}}encodeExtension(t){if(typeof t.data=="function"){let o=t.data(this.pos+6),s=o.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(o);return}let n=t.data.length;if(n===1)this.writeU8(212);else if(n===2)this.writeU8(213);else if(n===4)this.writeU8(214);else if(n===8)this.writeU8(215);else if(n===16)this.writeU8(216);else if(n<256)this.writeU8(199),this.writeU8(n);else if(n<65536)this.writeU8(200),this.writeU16(n);else if(n<4294967296)this.writeU8(201),this.writeU32(n);else throw new Error(`Too large extension object: ${n}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let n=t.length;this.ensureBufferSizeToWrite(n),this.bytes.set(t,this.pos),this.pos+=n}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),$l(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),ks(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function ci(e,t){return new Es(t).encodeSharedRef(e)}function Cs(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var qp=16,Qp=16,Is=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=qp,n=Qp){this.maxKeyLength=t,this.maxLengthPerKey=n,this.caches=[];for(let o=0;o<this.maxKeyLength;o++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,n,o){let s=this.caches[o-1];t:for(let r of s){let i=r.bytes;for(let a=0;a<o;a++)if(i[a]!==t[n+a])continue t;return r.str}return null}store(t,n){let o=this.caches[t.length-1],s={bytes:t,str:n};o.length>=this.maxLengthPerKey?o[Math.random()*o.length|0]=s:o.push(s)}decode(t,n,o){let s=this.find(t,n,o);if(s!=null)return this.hit++,s;this.miss++;let r=ai(t,n,o),i=Uint8Array.prototype.slice.call(t,n,n+o);return this.store(i,r),r}};var li="array",Io="map_key",wl="map_value",Kp=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new Ft("The type of key must be string or number but "+typeof e)},ui=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let n=this.getUninitializedStateFromPool();n.type=li,n.position=0,n.size=t,n.array=new Array(t)}pushMapState(t){let n=this.getUninitializedStateFromPool();n.type=Io,n.readCount=0,n.size=t,n.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===li){let o=t;o.size=0,o.array=void 0,o.position=0,o.type=void 0}if(t.type===Io||t.type===wl){let o=t;o.size=0,o.map=void 0,o.readCount=0,o.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},Co=-1,fi=new DataView(new ArrayBuffer(0)),Yp=new Uint8Array(fi.buffer);try{fi.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var yl=new RangeError("Insufficient data"),Xp=new Is,Bs=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=fi;bytes=Yp;headByte=Co;stack=new ui;entered=!1;constructor(t){var n,o,s,r,i,a,c,f,u;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Hn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.rawStrings=(s=t==null?void 0:t.rawStrings)!=null?s:!1,this.maxStrLength=(r=t==null?void 0:t.maxStrLength)!=null?r:4294967295,this.maxBinLength=(i=t==null?void 0:t.maxBinLength)!=null?i:4294967295,this.maxArrayLength=(a=t==null?void 0:t.maxArrayLength)!=null?a:4294967295,this.maxMapLength=(c=t==null?void 0:t.maxMapLength)!=null?c:4294967295,this.maxExtLength=(f=t==null?void 0:t.maxExtLength)!=null?f:4294967295,this.keyDecoder=(t==null?void 0:t.keyDecoder)!==void 0?t.keyDecoder:Xp,this.mapKeyConverter=(u=t==null?void 0:t.mapKeyConverter)!=null?u:Kp}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=Co,this.stack.reset()}setBuffer(t){let n=So(t);this.bytes=n,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===Co&&!this.hasRemaining(1))this.setBuffer(t);else{let n=this.bytes.subarray(this.pos),o=So(t),s=new Uint8Array(n.length+o.length);s.set(n),s.set(o,n.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:n,pos:o}=this;return new RangeError(`Extra ${n.byteLength-o} of ${n.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let n=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return n}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let n=!1,o;for await(let a of t){if(n)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(a);try{o=this.doDecodeSync(),n=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(n){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return o}let{headByte:s,pos:r,totalPos:i}=this;throw new RangeError(`Insufficient data in parsing ${Cs(s)} at ${i} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,n){if(this.entered){yield*this.clone().decodeMultiAsync(t,n);return}try{this.entered=!0;let o=n,s=-1;for await(let r of t){if(n&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),o&&(s=this.readArraySize(),o=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(i){if(!(i instanceof RangeError))throw i}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),n;if(t>=224)n=t-256;else if(t<192)if(t<128)n=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else{let s=t-160;n=this.decodeString(s,0)}else if(t===192)n=null;else if(t===194)n=!1;else if(t===195)n=!0;else if(t===202)n=this.readF32();else if(t===203)n=this.readF64();else if(t===204)n=this.readU8();else if(t===205)n=this.readU16();else if(t===206)n=this.readU32();else if(t===207)this.useBigInt64?n=this.readU64AsBigInt():n=this.readU64();else if(t===208)n=this.readI8();else if(t===209)n=this.readI16();else if(t===210)n=this.readI32();else if(t===211)this.useBigInt64?n=this.readI64AsBigInt():n=this.readI64();else if(t===217){let s=this.lookU8();n=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();n=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();n=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===196){let s=this.lookU8();n=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();n=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();n=this.decodeBinary(s,4)}else if(t===212)n=this.decodeExtension(1,0);else if(t===213)n=this.decodeExtension(2,0);else if(t===214)n=this.decodeExtension(4,0);else if(t===215)n=this.decodeExtension(8,0);else if(t===216)n=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();n=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();n=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();n=this.decodeExtension(s,4)}else throw new Ft(`Unrecognized type byte: ${Cs(t)}`);this.complete();let o=this.stack;for(;o.length>0;){let s=o.top();if(s.type===li)if(s.array[s.position]=n,s.position++,s.position===s.size)n=s.array,o.release(s);else continue t;else if(s.type===Io){if(n==="__proto__")throw new Ft("The key __proto__ is not allowed");s.key=this.mapKeyConverter(n),s.type=wl;continue t}else if(s.map[s.key]=n,s.readCount++,s.readCount===s.size)n=s.map,o.release(s);else{s.key=null,s.type=Io;continue t}}return n}}readHeadByte(){return this.headByte===Co&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=Co}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new Ft(`Unrecognized array type byte: ${Cs(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new Ft(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new Ft(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,n){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,n):this.decodeBinary(t,n)}decodeUtf8String(t,n){var r;if(t>this.maxStrLength)throw new Ft(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+n+t)throw yl;let o=this.pos+n,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(t))?s=this.keyDecoder.decode(this.bytes,o,t):s=hl(this.bytes,o,t),this.pos+=n+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===Io:!1}decodeBinary(t,n){if(t>this.maxBinLength)throw new Ft(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+n))throw yl;let o=this.pos+n,s=this.bytes.subarray(o,o+t);return this.pos+=n+t,s}decodeExtension(t,n){if(t>this.maxExtLength)throw new Ft(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let o=this.view.getInt8(this.pos+n),s=this.decodeBinary(t,n+1);return this.extensionCodec.decode(s,o,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=Al(this.view,this.pos);return this.pos+=8,t}readI64(){let t=Ms(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function di(e,t){return new Bs(t).decode(e)}var vl,_l;(_l=(vl=TextEncoder.prototype).encodeInto)!=null||(vl.encodeInto=function(e,t){let n=new TextEncoder().encode(e);return t.set(n),{read:e.length,written:n.length}});var Vp=1,xl=3e3,qn=1e4,Zp=1500,Jp=4e4,Os=100,th=2e3,Qn,Bo,Oo,Yt,ge,Ge,Ie,fn,dn,Kn,Lo,ye,nt,Ls,mi,bl,pi,kl,un,Gn,Ts=class{constructor(t,n,o){P(this,nt);P(this,Qn);P(this,Bo);P(this,Oo);P(this,Yt);P(this,ge,!1);P(this,Ge,!1);P(this,Ie,Os);P(this,fn,qn);P(this,dn,0);P(this,Kn,0);P(this,Lo);P(this,ye,new Map);U(this,Qn,t),U(this,Bo,n),U(this,Oo,o),b(this,nt,Ls).call(this);let s=setInterval(()=>v(this,ge)&&b(this,nt,un).call(this,{type:"ping"}),xl),r=()=>{document.hidden||Date.now()-v(this,dn)<2*xl||(U(this,Ie,Os),v(this,ge)?b(this,nt,pi).call(this,Zp):v(this,dn)&&this.restart())};document.addEventListener("visibilitychange",r),document.addEventListener("resume",r),addEventListener("online",r),U(this,Lo,()=>{clearInterval(s),document.removeEventListener("visibilitychange",r),document.removeEventListener("resume",r),removeEventListener("online",r)})}close(){v(this,Lo).call(this),this.restart(),clearTimeout(v(this,Kn))}ask(t){let n={...t,id:Dt()};return v(this,ge)&&b(this,nt,un).call(this,n),new Promise(o=>v(this,ye).set(n.id,{message:n,settle:o}))}askOnce(t){let n={...t,id:Dt()};return new Promise(o=>{if(!v(this,ge))return o(void 0);v(this,ye).set(n.id,{message:n,settle:o,lapse:()=>o(void 0)}),b(this,nt,un).call(this,n)})}retry(){U(this,Ie,Os),U(this,Ge,!0),this.restart()}restart(){for(let[t,{lapse:n}]of v(this,ye))n&&v(this,ye).delete(t),n==null||n();b(this,nt,mi).call(this),U(this,ge,!1),v(this,Ge)||Lc(),v(this,Oo).call(this,!v(this,Ge)),b(this,nt,Gn).call(this,v(this,Ie)*(.5+Math.random()/2),()=>b(this,nt,Ls).call(this)),U(this,Ie,Math.min(v(this,Ie)*2,th))}};Qn=new WeakMap,Bo=new WeakMap,Oo=new WeakMap,Yt=new WeakMap,ge=new WeakMap,Ge=new WeakMap,Ie=new WeakMap,fn=new WeakMap,dn=new WeakMap,Kn=new WeakMap,Lo=new WeakMap,ye=new WeakMap,nt=new WeakSet,Ls=function(t){var s;U(this,Ge,!1);try{U(this,Yt,(s=nh())!=null?s:new WebSocket(Oc(v(this,Qn))))}catch(r){return console.warn(r),b(this,nt,Gn).call(this,0,()=>this.restart())}let n=v(this,Yt);n.binaryType="arraybuffer";let o=()=>b(this,nt,un).call(this,{type:"hello",protocol:Vp,password:t});n.readyState===WebSocket.OPEN?o():n.onopen=o,n.onmessage=({data:r})=>{let i=di(r);(v(this,ge)||!b(this,nt,bl).call(this,i,!!t))&&b(this,nt,kl).call(this,i)},n.onclose=()=>this.restart(),b(this,nt,Gn).call(this,v(this,fn),()=>{v(this,dn)||U(this,fn,Math.min(v(this,fn)*2,Jp)),this.restart()})},mi=function(){v(this,Yt)&&(v(this,Yt).onopen=v(this,Yt).onmessage=v(this,Yt).onclose=null,v(this,Yt).close(),U(this,Yt,void 0))},bl=function(t,n){let o=t.type==="refused"&&t.code==="password_needed";if(!o&&t.type!=="welcome")return!1;let s=t.type==="welcome"?t.server_id:t.args.server_id,r=C("password");if(s!==Bn)Fe()||eh(),this.restart();else if(o&&r&&!n)b(this,nt,mi).call(this),b(this,nt,Ls).call(this,r);else return!1;return!0},pi=function(t){b(this,nt,un).call(this,{type:"ping"}),b(this,nt,Gn).call(this,t,()=>this.restart())},kl=function(t){var o;U(this,dn,Date.now()),U(this,Ge,!0),U(this,fn,qn),b(this,nt,Gn).call(this,qn,()=>document.hidden?b(this,nt,pi).call(this,qn):this.restart());let n=t.type==="welcome"?[...v(this,ye).values()]:[];t.type==="welcome"&&(U(this,ge,!0),U(this,Ie,Os)),(t.type==="welcome"||t.type==="address_changed")&&Tc(v(this,Qn),t),v(this,Bo).call(this,t);for(let{message:s}of n)b(this,nt,un).call(this,s);"id"in t&&t.id&&((o=v(this,ye).get(t.id))==null||o.settle(t),v(this,ye).delete(t.id))},un=function(t){var n;((n=v(this,Yt))==null?void 0:n.readyState)===WebSocket.OPEN&&v(this,Yt).send(ci(t,{ignoreUndefined:!0}))},Gn=function(t,n){clearTimeout(v(this,Kn)),U(this,Kn,setTimeout(n,t))};function eh(){var e;Date.now()-Number((e=C("reloaded","sessionStorage"))!=null?e:0)<qn||(W("reloaded",`${Date.now()}`,"sessionStorage"),location.reload())}function nh(){let e=window,t=e.early;if(e.early=void 0,t&&t.readyState<=WebSocket.OPEN&&performance.now()<qn/2)return t;t==null||t.close()}var oh=250,Ml=15*1024,sh={ask:{type:"join"},withdraw:{type:"admit",agree:!1},head_start:{type:"set_seat"},guide:{type:"set_seat"},outfit:{type:"set_seat"}},ce,Yn,we,Xn,pn,hn,Vn,No,Do,T,hi,mn,$i,To,El,Cl,Il,Ai,at,Ns=class{constructor(t){P(this,T);Pe(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,claimsEdition:0,table:null,noTable:null,pending:!1,notice:null});P(this,ce);P(this,Yn,new Set);P(this,we,null);P(this,Xn,new Map);P(this,pn,Promise.resolve());P(this,hn,Promise.resolve());P(this,Vn,!1);P(this,No,0);P(this,Do,0);U(this,ce,new Ts(t,n=>b(this,T,Cl).call(this,n),n=>b(this,T,at).call(this,{reconnecting:!0,unreachable:n}))),this.url=t,this.identity=new _s(n=>this.query(n),()=>(this.events.follow(),b(this,T,at).call(this,{lobbyEdition:this.state.lobbyEdition+1})),n=>b(this,T,at).call(this,{notice:n})),this.events=new ys(v(this,ce),()=>{var n;return(n=this.identity.me)==null?void 0:n.token},()=>b(this,T,at).call(this,{}))}subscribe(t){return v(this,Yn).add(t),t(this.state),()=>v(this,Yn).delete(t)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():v(this,Do))+v(this,No)}query(t){return v(this,ce).ask(t)}async tables(t){let n=await b(this,T,mn).call(this,"codes"in t?{type:"find_tables",...t}:{type:"list_tables",...t});return n.type==="tables"?n:{tables:[],more:!1}}async importRecord(t){for(let n=0;n<t.size;n+=Ml){let o=new Uint8Array(await t.slice(n,n+Ml).arrayBuffer()),s=await this.query({type:"upload",offset:n,content:o});if(s.type==="refused")return s}return b(this,T,hi).call(this,{type:"import",size:t.size})}async make(t,...n){let o=await b(this,T,hi).call(this,t,n);return typeof o=="string"?o:(b(this,T,at).call(this,{notice:o}),null)}follow(t,n){U(this,we,new ws(t,n)),b(this,T,To).call(this)}unfollow(){var t;(t=v(this,we))==null||t.stop(),U(this,we,null),b(this,T,at).call(this,{table:null,noTable:null}),v(this,ce).askOnce({type:"unwatch"})}async sitting(t,n){await v(this,pn);let[{me:o},s]=[this.identity,t.trim()];if(!s)return o?{name:o.name,player:o.token}:{name:n};let r=await this.identity.named(s);return o||await b(this,T,To).call(this),r}playAs(t){return this.identity.choose(t),b(this,T,To).call(this)}asHost(t){var n;return b(this,T,mn).call(this,Sl(t,(n=C("host"))!=null?n:""))}tell(t){return b(this,T,mn).call(this,t)}get token(){var t;return(t=v(this,we))==null?void 0:t.token}may(t,n){let o=this.state.table&&Pn(this.state.table,t,n);if(!o)return;let s=o.as_host&&{token:C("host")};return r=>this.act({type:t,seat:n,...sh[t],...r,...s})}async act(t){let n=v(this,we);if(!n)return!1;await v(this,hn),n.keep();let o={token:n.token,...t,table:n.code};return(await b(this,T,mn).call(this,o)).type==="accepted"}async decide({revision:t},n){if(this.state.pending)return!1;b(this,T,at).call(this,{pending:!0,notice:null});let o=await this.act(n?{type:"play",revision:t,step:n}:{type:"undo",revision:t});return b(this,T,at).call(this,{pending:!1}),o}tryPassword(t){W("password",t),b(this,T,at).call(this,{password:"checking"}),v(this,ce).retry()}dismissNotice(){b(this,T,at).call(this,{notice:null})}};ce=new WeakMap,Yn=new WeakMap,we=new WeakMap,Xn=new WeakMap,pn=new WeakMap,hn=new WeakMap,Vn=new WeakMap,No=new WeakMap,Do=new WeakMap,T=new WeakSet,hi=async function(t,n=[]){var a;let o=(a=this.identity.me)==null?void 0:a.token,s=o!=null?o:Dt(),r=await this.query(Sl(t,s));if(r.type==="refused")return r;let i=r.table;o||Pt(i,s),(!o||t.type==="import")&&on(i,!0);for(let c of n)await b(this,T,mn).call(this,{type:"add_bot",table:i,token:s,level:c});return i},mn=async function(t){let n=JSON.stringify(t),o="token"in t&&v(this,Xn).get(n)||v(this,ce).ask(t);v(this,Xn).set(n,o);let s=await o;return v(this,Xn).delete(n),s.type==="refused"&&b(this,T,at).call(this,{notice:s}),s},$i=function(){U(this,pn,this.identity.refresh()),v(this,pn).then(()=>this.events.follow(!0)),b(this,T,To).call(this)},To=function(){let t=v(this,pn).then(()=>t===v(this,hn)?b(this,T,El).call(this):v(this,hn));return U(this,hn,t)},El=async function(){var o;let{players:t}=this.identity.state,n=await((o=v(this,we))==null?void 0:o.watch(v(this,ce),()=>this.state.table,t));n&&b(this,T,at).call(this,{table:null,noTable:n})},Cl=function(t){var s;let{table:n,lobbyEdition:o}=this.state;if(U(this,Do,Date.now()),"time"in t&&U(this,No,t.time-Date.now()),this.events.hear(t),t.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},i=(n==null?void 0:n.view.clocks)&&{...n.view.clocks,running:void 0},a=n&&{...n,view:{...n.view,clocks:i}};b(this,T,at).call(this,{...r,server:t,table:a,lobbyEdition:o+1}),b(this,T,$i).call(this)}else if(t.type==="you_changed")b(this,T,$i).call(this);else if(t.type==="server_changed"){let{server:r}=this.state;b(this,T,at).call(this,{server:r&&{...r,name:t.name,offers:t.offers}})}else if(t.type==="address_changed"){let{server:r}=this.state;b(this,T,at).call(this,{server:r&&{...r,url:t.url,named_url:t.named_url}})}else if(t.type==="claims_changed")b(this,T,at).call(this,{claimsEdition:this.state.claimsEdition+1});else if(t.type==="lobby_changed")setTimeout(()=>b(this,T,at).call(this,{lobbyEdition:this.state.lobbyEdition+1}),oh);else if(t.type==="refused"&&!t.id)t.code==="no_such_table"?b(this,T,at).call(this,{table:null,noTable:t}):this.connected?b(this,T,at).call(this,{notice:t}):b(this,T,Il).call(this,t);else if(t.type==="snapshot"&&t.view.code===((s=v(this,we))==null?void 0:s.code))b(this,T,at).call(this,{table:ei(t,n),noTable:null}),b(this,T,Ai).call(this);else if(n){let r=this.identity.state.players.every(({token:a})=>a!==this.token);t.type==="role"&&t.seats.length>0&&r&&on(n.view.code,!0),t.type==="role"&&C("host")&&!t.host&&(W("host",""),b(this,T,at).call(this,{notice:"link.old_host"}));let i=sl(n,t);i?i!==n&&b(this,T,at).call(this,{table:i}):v(this,ce).restart(),i&&i.view.chat_edition!==n.view.chat_edition&&b(this,T,Ai).call(this)}},Il=function(t){let{turnedAway:n,password:o}=this.state;t.code==="wrong_password"&&W("password","");let s=t.code==="password_needed"&&n&&o!=="checking",r={turnedAway:t,password:o&&"checked"};b(this,T,at).call(this,{unreachable:!1,...s?{}:r})},Ai=async function(){if(!v(this,Vn)){U(this,Vn,!0);for(let t;(t=this.state.table&&rh(this.state.table))&&(await b(this,T,mn).call(this,t)).type!=="refused";);U(this,Vn,!1)}},at=function(t){this.state={...this.state,...t};for(let n of v(this,Yn))n(this.state)};var Sl=(e,t)=>Object.assign({},e,{token:t});function rh(e){let{code:t,step_count:n,chat_count:o=0}=e.view;return e.steps.length<n?{type:"list_steps",table:t,after:e.steps.length}:go(e)<o?{type:"list_chat",table:t,after:go(e)}:null}var Bl="#17293b",gi="M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",Ol=[{hood:gi,badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"},{hood:"M-11-11-13-29-6-23 0-31 6-23 13-29 11-11A11 10 0 1 1-11-11z",badge:"M0 1l1.7 3.9 4.2.4-3.2 2.8 1 4.1L0 10l-3.7 2.2 1-4.1-3.2-2.8 4.2-.4z"},{hood:gi,behind:"M-8-12q-14-1-12-18 4 9 14 9zM8-12q14-1 12-18-4 9-14 9z",badge:"M-1.8 2h3.6v3.2H5v3.6H1.8V12h-3.6V8.8H-5V5.2h3.2z"},{hood:"M-9-17C-20-33-4-37-2-21h4C4-37 20-33 9-17A11 10.5 0 1 1-9-17z",badge:"M0 12C-9 6-4 0 0 4 4 0 9 6 0 12z"},{hood:gi,over:"M-19-16q2-4 10-5l2-9H7l2 9q8 1 10 5-19-2-38 0z",badge:"M0 12l5-9H-5z"}],yi=Ol.map((e,t)=>t),wi=[0,1,2,3,4,5],Be=({colour:e,figure:t=e})=>t===e?`explorer-${e}`:`explorer-${e}-${t}`,Zn=({colours:e,figures:t=e},n)=>({colour:e[n],figure:t[n]}),zt=(e,t)=>Be(Zn(e,t)),Ll=({colours:e,figures:t},n)=>Be({colour:n,figure:t==null?void 0:t[e.indexOf(n)]}),Tl=()=>[Ol.map(ih),wi.flatMap(e=>yi.map(t=>l`<use
          id=${Be({colour:e,figure:t})}
          class="colour-${e}"
          href="#figure-${t}"
        />`))];function ih({hood:e,badge:t,behind:n,over:o},s){return l`
    <g id="figure-${s}" stroke=${Bl} stroke-width="1.6" stroke-linejoin="round">
      <ellipse cy="21" rx="14" ry="3.5" fill=${Bl} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${t} fill="#fff" stroke-width="0.6" />
      ${n&&l`<path d=${n} fill="#fff8ea" />`}
      <path d=${e} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
      ${o&&l`<path d=${o} fill="currentColor" />`}
    </g>
  `}var Oe="#17293b";function xi(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${Tl()} ${ah()} ${ch()} ${lh()} ${uh()} ${fh()} ${dh()}
        <g id="floe" stroke=${Oe} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${Oe} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function pt({name:e,label:t}){let n=e.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(e)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${n} role="img" aria-label=${t} aria-hidden=${!t}>
      <use href="#${e}" />
    </svg>
  `}var et=({of:e,seat:t})=>l`<${pt} name=${zt(e,t)} />`;function ah(){return l`
    <g id="bear" stroke=${Oe} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${Oe} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${Oe} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function ch(){let e="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${e} stroke="#46290f" stroke-width="5.6" />
      <path d=${e} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${e}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function lh(){return l`
    <g id="fish" stroke=${Oe} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${Oe} stroke="none" />
    </g>
  `}function uh(){return l`
    <g id="hut" stroke=${Oe} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function fh(){return l`
    <g id="tent" stroke=${Oe} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function dh(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function le(e,t,n){let[o,s]=w(null);return _(()=>{let r=!0;return e.query(t).then(i=>r&&s(i)),()=>{r=!1}},[JSON.stringify(t),n]),o}function $1(e,t,n){let o=le(e,t,n),[s,r]=w({first:o,pages:[]}),i=s.first===o?s.pages:[],a=[o,...i].flatMap(m=>(m==null?void 0:m.type)==="games"?m:[]),c=a.flatMap(m=>m.games);async function f(){let m=await e.query({...t,before:c[c.length-1].number});r({first:o,pages:[...i,m]})}let u=a[a.length-1];return{first:a[0],games:c,more:u!=null&&u.more?f:void 0}}function Nl(e,t,n){var o;return st(()=>(e.follow(t,n),()=>e.unfollow()),[]),((o=e.state.table)==null?void 0:o.view.code)===t?e.state.table:null}function Le({label:e,question:t,onConfirm:n,step:o}){let[s,r]=w(!1),i=O(null);if(st(()=>{var c;return(c=i.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${o} onClick=${()=>r(!0)}>${e}</button>`;let a=()=>(r(!1),n());return l`
    <span class="asking" role="group" aria-label=${t}>
      <span>${t}</span>
      <button ref=${i} onClick=${()=>r(!1)}>${d("common.no")}</button>
      <button class="grave" onClick=${a}>${d("common.yes")}</button>
    </span>
  `}var Dl={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",heart:"M0 9C-15-1-8-13 0-5 8-13 15-1 0 9z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",percent:"M7-8-7 8M-8-5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",people:"M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",bulb:"M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",pencil:"M-9 9l1-6L4-9l5 5L-3 8zM1-6l5 5",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function j({name:e,turned:t=0,asItLies:n}){return l`
    <svg
      class=${n?"icon line as-it-lies":"icon line"}
      viewBox="-12 -12 24 24"
      aria-hidden="true"
    >
      <path d=${Dl[e]} transform="rotate(${t})" />
    </svg>
  `}var xe=e=>Dl[e];function ct({glyph:e,label:t,...n}){return l`
    <button type="button" class="plain square" aria-label=${t} title=${t} ...${n}>
      <${j} name=${e} />
    </button>
  `}var mh="button:enabled, a, input:enabled";function rt({title:e,onClose:t,children:n}){let o=O(null),s=()=>{var r,i;return[...(i=(r=o.current)==null?void 0:r.querySelectorAll(mh))!=null?i:[]]};return st(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),st(()=>{function r(i){var f;if(i.key==="Escape"&&t(),i.key!=="Tab")return;let a=i.shiftKey?s().reverse():s();(f=o.current)!=null&&f.contains(document.activeElement)&&document.activeElement!==a[a.length-1]||(i.preventDefault(),a[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${t} />
      <dialog ref=${o} open role="dialog" aria-modal="true" aria-label=${e}>
        <div class="card">
          <header>
            <h2>${e}</h2>
            <${ct} glyph="close" label=${d("common.close")} onClick=${t} />
          </header>
          ${n}
        </div>
      </dialog>
    </div>
  `}function ve({onSend:e,children:t,...n}){function o(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),e()}return l`<form ...${{...n,onKeyDown:o,onSubmit:s}}>${t}</form>`}var ne=e=>t=>e(t.currentTarget.value);function St({legend:e,name:t=e,options:n,value:o,onPick:s}){return l`
    <fieldset class="pick">
      <legend>${e}</legend>
      ${n.map(([r,i,a])=>l`
          <label>
            <input
              type="radio"
              name=${t}
              disabled=${a}
              checked=${r===o}
              onChange=${()=>s(r)}
            />
            <span>${i}</span>
          </label>
        `)}
    </fieldset>
  `}function vi(e){let t=O(null);return _(()=>{var n;e&&((n=t.current)==null?void 0:n.focus())},[]),t}function $n({label:e=d("name.label"),name:t,focused:n,onName:o}){return l`
    <label class="field">
      ${e}
      <input
        ref=${vi(n)}
        value=${t}
        onInput=${ne(o)}
        placeholder=${d("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var Ds=e=>e.trim()||d("name.default"),qe=(e,t)=>e.sitting(t,d("name.default"));function D1(e){_(()=>{e.identity.me||qe(e,Nt())},[])}async function Wt(e,t){var s;let n=await qe(e,t),o=(n==null?void 0:n.player)!==((s=e.identity.me)==null?void 0:s.token)&&(n==null?void 0:n.player);return o&&await e.playAs(o),n}function oe({label:e,name:t,action:n,primary:o,needed:s=!o,focused:r,onName:i}){let[a,c]=w(t);return l`
    <${ve} class="with-button" onSend=${()=>i(a)}>
      <${$n} ...${{label:e,name:a,focused:r}} onName=${c} />
      <button class=${o?"primary":""} disabled=${s&&!a.trim()}>
        ${n}
      </button>
    <//>
  `}function zl({identity:e}){let{name:t,claim:n,outcome:o}=e.state.proof,[s,r]=w(void 0),i=async f=>(r(void 0),r(await e.prove(f))),a=()=>e.giveUp(),c=s?At(s):o&&d(`return.${o}`);return l`
    <${rt} title=${d("return.title",{name:t})} onClose=${a}>
      <p>${d("return.taken",{name:t})}</p>
      <${An} label=${d("account.pin")} action=${d("door.enter")} onPin=${i} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${n&&!c&&l`${d("return.waiting")} <strong class="code claim">${n}</strong>`}
      </p>
      <div class="actions">
        <button onClick=${()=>i()}>${d("return.ask_host")}</button>
        <button onClick=${a}>${d("return.other")}</button>
      </div>
    <//>
  `}function An({label:e,action:t,focused:n,onPin:o}){let[s,r]=w("");return l`
    <${ve} class="with-button" onSend=${()=>(o(s),r(""))}>
      <label class="field"
        >${e}<input
          ref=${vi(n)}
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${s}
          onInput=${ne(r)}
      /></label>
      <button disabled=${!s}>${t}</button>
    <//>
  `}function Rl({client:e,state:t,watching:n}){let{identity:o}=e;return l`
    <div class="doorstep claims" aria-live="polite">
      ${C("host")&&t.server&&l`<${ph} ...${{client:e,state:t}} />`}
      ${t.table&&!n&&l`<${hh} key=${t.table.view.code} ...${{client:e,state:t}} />`}
    </div>
    ${o.state.proof&&l`<${zl} identity=${o} />`}
  `}function ph({client:e,state:{server:t,claimsEdition:n}}){let[o,s]=w(0),r={type:"list_claims",token:C("host")},i=le(e,r,`${t==null?void 0:t.time} ${n} ${o}`),[a]=(i==null?void 0:i.type)==="claims"?i.claims:[];if(!a)return null;let c=f=>()=>e.asHost({type:"let_in",code:a.code,agree:f}).then(()=>s(o+1));return l`<div key=${a.code} class="offer">
    <span>${d("host.claim",{...a})}</span>
    <${Le}
      label=${d("host.let_in")}
      question=${d("host.let_in.sure",{...a})}
      onConfirm=${c(!0)}
    />
    <button onClick=${c(!1)}>${d("host.keep_out")}</button>
  </div>`}function hh({client:e,state:{table:t}}){let[n,o]=w(!1),{players:s,barred:r}=e.identity.state;if(!t||n||t.view.result||t.role.seats.length>0)return null;let i=({number:c})=>t.view.seats.some(({player:f})=>f===c),a=!(s[0]&&i(s[0]))&&s.find(i);return a||r?l`<div class="offer">
    <span>${a?d("who.seat",{name:a.name}):d("who.barred")}</span>
    ${a&&l`<button onClick=${()=>e.playAs(a.token)}>${d("who.i_am",{name:a.name})}</button>`}
    <button onClick=${()=>o(!0)}>${d("who.watch")}</button>
  </div>`:null}var $h=8e3,Ah=12*36e5;function _i(e,t,n=1/0){var s;_(()=>t?e.events.want(t,n):void 0,[t,n]);let o=t?e.events.followed[t]:void 0;return n>0&&((s=o==null?void 0:o.view)==null?void 0:s.top)===0?void 0:o}function Pl(e,t){var i;let n=_i(e,t.has("tv")?null:C("event"),0),o=n==null?void 0:n.role.table;_(()=>{!o||C("called","sessionStorage")===o||(W("called",o,"sessionStorage"),($o(t)!==o||t.has("watch"))&&te(Z(o)))},[o]);let s=(i=n==null?void 0:n.view)==null?void 0:i.ended,r=(n==null?void 0:n.refused)||s&&Date.now()-Date.parse(s)>Ah;_(()=>{r&&W("event","")},[r])}function Ul(e){let{code:t="",event:n,result:o}=e!=null?e:{},s=O(!1);e&&!o&&(s.current=!0),_(()=>{let r=C("called","sessionStorage")===t&&C("left","sessionStorage")!==t;if(!o||!n||n!==C("event")||!(r||s.current))return;let i=setTimeout(()=>te(Ut(n)),$h),a=({target:c})=>{c instanceof Element&&!c.closest(".board")&&clearTimeout(i)};for(let c of["click","input"])addEventListener(c,a);return()=>{r&&W("left",t,"sessionStorage"),clearTimeout(i);for(let c of["click","input"])removeEventListener(c,a)}},[!!o])}var Fl=(e,t)=>(n,o)=>e.tell({type:n,event:t,...e.events.tokens(t),...o});var gh={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function Wl({rules:e}){let t=n=>d(n==="toll"&&e===1?"help.toll.none":`help.${n}.text`);return l`
    <ul class="help-card">
      ${Object.entries(gh).map(([n,o])=>l`<li>
            <${pt} name=${o} />
            <p><strong>${d(`help.${n}`)}</strong> ${t(n)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${d("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${d("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${d("lobby.tutorial")}</a>
    </div>
  `}function jl(){let e=(n,o)=>l`
    <${St}
      legend=${d(`settings.${n}`)}
      options=${o}
      value=${mt[n]}
      onPick=${s=>ho(n,s)}
    />
  `,t=(n,o)=>e(n,o.map(s=>[s,d(`settings.${n}.${s}`)]));return l`
    ${e("language",Object.entries(Tn).map(([n,o])=>[n,l`<span lang=${n}>${o}</span>`]))}
    <small class="quiet">${d("settings.translation")}</small>
    ${t("theme",["auto","light","dark"])} ${t("sound",["on","off"])}
    ${t("awake",["on","off"])}
  `}function zs(){let[e,t]=Object.entries(Tn).filter(([n])=>n!==mt.language)[0];return l`<button class="plain" lang=${e} onClick=${()=>ho("language",e)}>
    ${t}
  </button>`}function Qe({atHome:e,rules:t,tools:n,menu:o,children:s}){let[r,i]=w(null),a=()=>i(null);return l`
    <header class="top-bar">
      ${!e&&l`<a
          class="button plain square"
          href="./"
          onClick=${ot}
          aria-label=${d("table.lobby")}
          title=${d("table.lobby")}
          ><${j} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${n}
      ${!e&&l`<${ct} glyph="help" label=${d("help.title")} onClick=${()=>i("help")} />`}
      <${ct} glyph="menu" label=${d("common.menu")} onClick=${()=>i("menu")} />
      ${r==="help"&&l`<${rt} title=${d("help.title")} onClose=${a}><${Wl} rules=${t} /><//>`}
      ${r==="menu"&&l`<${rt} title=${d("common.menu")} onClose=${a}>
          ${o==null?void 0:o(a)}
          <h3>${d("settings.title")}</h3>
          <${jl} />
        <//>`}
    </header>
  `}function Hl({table:e}){let t=e==null?void 0:e.view.spectators;return l`
    <h1>${d("title")}</h1>
    <span class="code">${e==null?void 0:e.view.code}</span>
    ${!!t&&l`<span class="quiet audience" role="img" aria-label=${d("table.spectators",{count:t})} title=${d("table.spectators",{count:t})}><${j} name="eye" />${t}</span>`}
  `}var yh=11,Gl=.75,wh=.55,ql=.97,Jn=new Map,Rs=new Set,Ql=new ResizeObserver(e=>{let t=e.map(({target:n})=>n);requestAnimationFrame(()=>bi(t.filter(n=>n.clientWidth!==Jn.get(n))))});addEventListener("resize",()=>bi([...Jn.keys()]));function ht({name:e,boxed:t}){let n=O(null);return st(()=>{let o=n.current;return Jn.set(o,-1),Ql.observe(o),Rs.size===0&&queueMicrotask(()=>(bi([...Rs]),Rs.clear())),Rs.add(o),()=>(Jn.delete(o),Ql.unobserve(o))},[e]),l`<bdi class="fitted" ref=${n} data-boxed=${t}>${e}</bdi>`}function bi(e){let t=e.filter(s=>Jn.has(s));for(let{style:s}of t)s.cssText="";let n=t.filter(s=>s.scrollWidth>s.clientWidth&&s.clientWidth>0).map(s=>({each:s,size:parseFloat(getComputedStyle(s).fontSize),room:s.clientWidth,whole:s.scrollWidth}));for(let{each:s}of n)s.style.cssText="white-space:normal;width:min-content;max-width:none;flex:none";let o=n.map(({each:s})=>s.scrollWidth);for(let[s,{each:r,size:i,room:a,whole:c}]of n.entries()){let f=ql*a/c,u=Math.min(Gl,1.8*f,ql*a/o[s]),m=r.dataset.boxed?i*Math.max(f,Math.min(u,wh)):Math.max(i*(f>=Gl?f:u),yh);r.style.cssText=`font-size:${Math.min(m,i)}px;line-height:1.1;white-space:normal;word-break:break-word`}for(let s of t)Jn.set(s,s.clientWidth)}var xh=2500,zo=({role:e})=>e.seats.length>1,gn=e=>!zo(e)||e.view.seats.some(({kind:t},n)=>t==="person"&&!e.role.seats.includes(n)),Kl=()=>mt.across.split(`
`).filter(Boolean),ki=(e="")=>Kl().includes(e);function Yl(e,t){let n=Kl().filter(o=>o!==e);ho("across",(t?[e,...n]:n).slice(0,4).join(`
`))}function Xl(e){var a,c;let{view:t,role:n}=e,o=n.seats.filter(f=>!t.seats[f].out);if(!zo(e)||!t.game||t.result)return;let{decision:s,turn:r}=t.game,i=(a=o.find(f=>f>=r))!=null?a:o[0];return(c=o.find(f=>f===(s==null?void 0:s.seat)))!=null?c:i}function Vl(e,t){function n(i,a){var f;let c=(f=e.state.table)==null?void 0:f.view;!c||c.result||c.seats[i].language===a||e.query({type:"set_seat",table:c.code,token:e.token,seat:i,language:a})}_(()=>{var i;for(let a of(i=t==null?void 0:t.role.seats)!=null?i:[])t&&zo(t)&&t.view.seats[a].language||n(a,Kr())},[t==null?void 0:t.role.seats.join()]);let o=t?Xl(t):void 0,s=o!=null?o:t==null?void 0:t.role.seats[0];_(()=>Cc(()=>s!==void 0&&n(s,Kr())),[s]);let r=o===void 0||t==null?void 0:t.view.seats[o].language;_(()=>Yr(r),[r]),_(()=>Yr,[])}function Zl({table:e}){var r,i;let{view:t}=e,n=Xl(e),o=n!==void 0&&ki(t.seats[n].name);if(st(()=>(document.body.classList.toggle("facing-across",o),()=>document.body.classList.remove("facing-across")),[o]),n===void 0||n!==((i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat))return null;let s=F({"whose-screen":!0,[`colour-${t.colours[n]}`]:!0});return l`<div key=${n} class=${s} aria-hidden="true">
    <${vh} ...${{view:t,seat:n}} />
  </div>`}function vh({view:e,seat:t}){let[n,o]=w(!0);return _(()=>{let s=setTimeout(()=>o(!1),xh);return()=>clearTimeout(s)},[]),n&&l`<p>
      <${et} of=${e} seat=${t} />
      <${ht} name=${d("seat.over_to",{name:I(e.seats[t])})} />
    </p>`}function Jl(e,t,n,o,s,{looking:r,leading:i}){var p;let{kind:a,label:c,currents:f={},source:u}=e.hexes[o],m=t.floes[o],h=[...s.map(({kind:$,cost:A={}})=>d(`${r?"seen":"way"}.${$}`,{cost:Rt(A)||d("hex.free")})),m?Ro(e,m):c?H("island",c):d(`hex.${a}`),i?d("hex.leading"):"",...t.explorers.flatMap(($,A)=>$.filter(g=>g===o).map(()=>d("hex.explorer",{name:I(n[A])}))),Rt((p=t.items[o])!=null?p:{}),...Object.entries(f).map(([$,A])=>d("hex.current",{side:d(`side.${$}`),count:A})),u?d("hex.source"):""];return`${o}: ${h.filter(Boolean).join(d("list.clause"))}`}function Ro(e,{id:t,turned:n}){let o=r=>d(`side.${We[(We.indexOf(r)+n)%We.length]}`),s=e.floes[t].map(o);return s.length?d("hex.jagged",{sides:dt(s)}):d("hex.smooth")}function Mi(e){let{tolls:t,airlift:n,exposed:o}=e!=null?e:{},s=Object.values(t!=null?t:{}).reduce((r,i)=>r+i,0);return[t&&d("warning.toll",{count:s,places:dt(Object.keys(t))}),n?d("warning.airlift"):o&&d("warning.exposed",{places:dt(o)})].filter(Boolean).join(" ")}function Rt(e){return dt(Object.entries(e).map(([t,n])=>d(`count.${t}`,{count:n})))}var _h=["floe","card","draw","end"],bh=["station","floe","card","place"],kh=24,_e=({kind:e=""})=>!_h.includes(e);function yn({options:e},t){if(!e.quick_start)return 0;let n=t.findIndex(({kind:o=""})=>!bh.includes(o));return n<0?t.length:n}function tu(e,t,n){let o=Math.max(n,yn(e,t)),s=[];return t.slice(o).forEach((r,i)=>{if(!_e(r))return;let[a,c]=[wn(e,r,o+i+1),s[s.length-1]];(c==null?void 0:c.name)===a?c.deeds=d("step.then",{first:c.deeds,second:to(r)}):s.push({name:a,deeds:to(r)})}),s.map(r=>d("step.sentence",r)).join(" ")}function eu(e,{kind:t,at:n,to:o,side:s,spin:r,item:i,cost:a},c){var m;let f=(m=r!=null?r:i)!=null?m:s&&!o?"off":void 0,u=d([e,t,f!=null?f:[]].flat().join("."),{at:n,to:o,...c});return a?d("step.paying",{step:u,cost:Rt(a)}):u}var to=e=>eu("step",e);function nu(e,t,n){var s;let o=n?Ro(e,{id:n,turned:(s=t.turned)!=null?s:0}):"";return eu("advise",t,{floe:o})}function wn({origin:e,seats:t},{seat:n=0},o){return I((e&&o<=e.step_count?e.seats:t)[n])}function ou(e,{kind:t,who:n}){let o=H("news",t)===t?"":d(`news.${t}`,{name:n&&I(n)});return t==="starts"&&e.votes?`${Si(e)} ${o}`:o}function Si({seats:e,votes:t=[]}){let n=e.flatMap((o,s)=>o.level?[]:`${I(o)} ${t[s]}`);return t.some(Boolean)?d("vote.tally",{votes:dt(n)}):d("vote.none")}function Ps(e){let{result:t,seats:n}=e,{reason:o="",winner:s}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[d(`result.${o}`),""];let r=n.flatMap(u=>u.out?d(`news.${u.out}`,{name:I(u)}):[]),i=o==="last_seat"&&r.join(" ")||H("result",o),a=`${i} ${d("result.by_position")}`;if(s!==void 0)return[d("prompt.won",{name:I(n[s])}),o==="as_it_stood"?a:i];let c=n.filter((u,m)=>{var h;return((h=e.places)==null?void 0:h[m])===1}),f=n.every(u=>u.out||c.includes(u));return!e.places||f&&o==="agreed"?[d("prompt.drawn"),i]:[d("result.first",{count:c.length,names:dt(c.map(I))}),a]}function xn({places:e=[],result:t}){return((t==null?void 0:t.reason)==="closed"?[]:e.map((o,s)=>s)).sort((o,s)=>e[o]-e[s])}function Ei(e,t){var i;let n=e.slice(-kh).reverse(),o=(i=n.find(_e))==null?void 0:i.seat,s=({seat:a})=>t===void 0?(a!=null?a:o)!==o:a===t,r=n.findIndex(s);return e.length-(r<0?n.length:r)}function Us({unrated:e,rated:t=[],seats:n}){if(e)return H("unrated",e);let o=n.filter((s,r)=>s.name&&!t.includes(r));return o.length>0?d("rated.except",{names:dt(o.map(I))}):d("rated.all")}var Ci=!1,su=()=>Ci;function Fs({view:{code:e,chat_count:t=0}}){let[n,o]=w(()=>{var r;return Number((r=C(`read.${e}`))!=null?r:0)}),s=()=>t>n&&(W(`read.${e}`,`${t}`),o(t));return[Math.max(t-n,0),s]}function Ws({unread:e,onClick:t}){let n=e?d("chat.unread",{count:e}):d("chat.open");return l`<button
    class=${F({"plain square to-chat":!0,unread:e})}
    aria-label=${n}
    onClick=${t}
  >
    <${j} name="chat" />${e>0&&l`<span class="badge">${e}</span>`}
  </button>`}function js({client:e,table:{view:t,role:n,chat:o},onSeen:s}){let[r,[i,a]]=[O(null),w(!1)];_(()=>{let A=new IntersectionObserver(g=>a(Ci=g[g.length-1].isIntersecting));return r.current&&A.observe(r.current),()=>(A.disconnect(),Ci=!1)},[]),_(()=>{i&&s()},[i,t.chat_count]);let c=e.may("mute"),[[f,u],[m,h]]=[w(""),w(Nt)],p=n.seats.length===0&&!e.identity.me;async function $(){if(!f.trim()||p&&!await Wt(e,m))return;u(""),await e.act({type:"say",text:f,name:Ds(Nt())})||u(g=>g||f)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${d("chat.title")}>
      <div>
        ${o.length===0&&l`<p>${d("chat.none")}</p>`}
        ${o.map(({number:A,name:g,text:y,colour:x})=>l`
            <p key=${A}>
              ${x===void 0?l`<${j} name="eye" />`:l`<${pt} name=${Ll(t,x)} />`}
              <span><bdi class="speaker">${g}</bdi> <bdi>${y}</bdi></span>
              ${x===void 0&&c&&l`<${ct} glyph="silence" label=${d("chat.mute",{name:g})} onClick=${()=>c({line:A})} />`}
            </p>
          `)}
      </div>
    </div>
    <${ve} class="with-button" onSend=${$}>
      ${p&&f&&l`<${$n} name=${m} onName=${h} />`}
      <input
        ref=${r}
        value=${f}
        onInput=${ne(u)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${d("chat.say")}
        placeholder=${d("chat.say")}
      />
      <button>${d("chat.send")}</button>
    <//>
  `}var Mh=["starts","time","draw_lapsed"],Sh=6e3,Eh=2;function ru({table:e}){let[t,n]=w([]);_(()=>{if(!(e!=null&&e.heard))return;let{view:s,role:r,seq:i,heard:a}=e,c=r.seats.map(h=>s.seats[h].name),m=a.news.filter(({kind:h,who:p})=>!c.includes(p==null?void 0:p.name)||Mh.includes(h)).map(h=>ou(s,h)).filter(Boolean).map((h,p)=>({text:h,key:`${i} ${p}`,said:!1}));a.said&&gn(e)&&!su()&&m.push({text:d("plain.says",{...a.said}),key:`${i}`,said:!0}),n(h=>[...h,...m].slice(-Eh)),setTimeout(()=>n(h=>h.filter(p=>!m.includes(p))),Sh)},[e==null?void 0:e.heard]);function o({said:s}){var r;n([]),s&&((r=document.querySelector(".to-chat"))==null||r.click())}return l`<div class="news-flash" aria-live="polite">
    ${t.map(s=>l`<p key=${s.key} onClick=${()=>o(s)}><bdi>${s.text}</bdi></p>`)}
  </div>`}var Ch=30;function Hs({clocks:e,seat:t,now:n}){let o=e.running===t,s=Math.max(e.left[t]-(o?Math.max(n()-e.since,0):0),0),[,r]=w({});_(()=>{if(!o)return;let a=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(a)});let i=Math.ceil(s/1e3);return l`
    <span role="timer" class=${F({clock:!0,running:o,low:i<=Ch})}>
      ${`${Math.floor(i/60)}:${`${i%60}`.padStart(2,"0")}`}
    </span>
  `}function iu({client:e,view:{ends_at:t}}){if(t===void 0)return null;let n=e.now(),o={left:[t-n],since:n,running:0};return l`<${Hs} clocks=${o} seat=${0} now=${()=>e.now()} />`}function au({client:e,table:{code:t,event:n="",last_round:o,result:s}}){var m,h,p;let r=(m=_i(e,n,0))==null?void 0:m.view,i=l`<h1 class="unseen">${(h=r==null?void 0:r.name)!=null?h:d("title")}</h1>`;if(!r)return i;let a=r.played.map(({tables:$})=>$.indexOf(t)+1).find(Boolean),c=r.played.findIndex(({tables:$})=>$.includes(t)),f=(p=r.played[c])!=null&&p.final?d("event.final"):d("event.table",{number:a}),u=l`${f} <${iu} ...${{client:e,view:r}} />`;return l`${i}<a
      class="button plain event-badge"
      href=${Ut(n)}
      onClick=${ot}
      title=${d("event.standings")}
    >
      <${j} name="podium" /><span class="unseen">${d("event.standings")}</span>
      <span>
        ${s?l`<bdi>${r.name}</bdi>`:o?l`<b class="caution">${d("event.last_round")}</b>`:u}
      </span>
    </a>`}function Gs({hex:{currents:e={}}}){let t=Object.keys(e).length>1;return Object.entries(e).map(([n,o])=>{let[s,r]=t?[8,Math.min(8,21/o)]:[11,Math.min(12,44/o)],i=lu(o,s,r,t?-(o-1)*r*.5-13:0);return l`<path class="arrows" d=${i} transform="rotate(${Mt(n)})" />`})}function cu({hex:{currents:e={}}}){let t=n=>Math.sin(Mt(n)*Math.PI/180);return Object.entries(e).sort(([n],[o])=>t(n)-t(o)).map(([n,o],s)=>{let r=lu(o,7,Math.min(8,26/o),0);return l`<g transform="translate(${s?26:-26} 0) rotate(${Mt(n)})"
        ><path class="casing" d=${r} /><path class="arrows" d=${r}
      /></g>`})}function lu(e,t,n,o){let[s,r]=[o+(e-1)*n/2+t/3,t*.7];return Array.from({length:e},(i,a)=>`M${-t} ${s-a*n}l${t} ${-r}l${t} ${r}`).join("")}var uu=46,Ih=3,Bh=9;function Et({board:e,id:t,degrees:n}){let o=e.floes[t],s=it(We.flatMap(i=>fu(i,o.includes(i)))),r={transform:`rotate(${n}deg)`};return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <${Oh} ...${{board:e,id:t}} />
    </g>
  `}var Oh=({board:e,id:t})=>e.floes[t].map(n=>l`<polyline class="jagged" points=${it(fu(n,!0))} />`);function fu(e,t){let n=Mt(e),o=It(Ao,n-30,uu),s=t?Ih*2:1;return Array.from({length:s+1},(r,i)=>{let a=It(o,n+90,uu*i/s);return t&&i%2?It(a,n,-Bh):a})}function mu({board:e,layout:{game:t,everyone:n,degrees:o},drawings:s}){let i=[...new Set(n.map(({hex:u})=>u))].filter(u=>e.hexes[u].kind==="camp"),a=Object.entries(t.floes).sort(([,u],[,m])=>u.id-m.id),c=u=>a.map(([m,{id:h}])=>l`<g
          key=${h}
          class="adrift"
          data-piece="floe ${h}"
          data-at=${m}
          style=${{transform:Se(D(e,m))}}
          >${u(m,h)}</g
        >`),f=u=>i.map(m=>l`<g
          key=${m}
          data-piece="fire ${m}"
          transform="${X(D(e,m))} ${X(Gc)}"
          >${u}</g
        >`);return l`
    <g class="floes"
      >${c((u,m)=>l`<${Et} board=${e} id=${m} degrees=${o[m]} />`)}</g
    >
    <g>${f(l`<${Lh} />`)}</g>
    <g class="props under" />
    <g>
      ${n.map(({piece:u,seat:m,hex:h,spot:p})=>l`<g
            key=${u}
            class="explorer"
            data-piece=${u}
            data-seat=${m}
            data-at=${h}
            style=${{transform:hs(p)}}
            ><circle class="halo" cy="-3" r="25" fill="none" /><use
              class="arriving"
              href="#${s[m]}"
          /></g>`)}
    </g>
    <g>${f(l`<${Th} />`)}</g>
    <g>${c(u=>l`<${du} ...${{board:e,game:t,hex:u}} named />`)}</g>
    <g>
      ${Object.keys(t.items).filter(u=>!(u in t.floes)).map(u=>l`<g key=${u} transform=${X(D(e,u))}
              ><${du} ...${{board:e,game:t,hex:u}} named
            /></g>`)}
    </g>
    <g class="props over" />
  `}function du({board:e,game:t,hex:n,named:o=!1}){var i;let s=Qc(e,t,n),r=s||n in t.items?cu:Gs;return l`
    <${ue} items=${(i=t.items[n])!=null?i:{}} crowded=${s} on=${o?n:void 0} />
    ${n in t.floes&&l`<g class="beneath"><${r} hex=${e.hexes[n]} /></g>`}
  `}var Lh=()=>l`<g class="firelight"
    ><ellipse cy="-12" rx="39" ry="26" /><ellipse cy="-5" rx="25" ry="15"
  /></g>`,Th=()=>l`<path class="flame" d="M0 4C-14 4-14-8-8-15q0 5 3 6Q-7-20 2-27q-1 9 6 14C14-6 12 4 0 4z" />
    <path class="flame core" d="M0 3C-7 3-7-4 0-13 2-7 9 1 0 3z" />`;function ue({items:e,crowded:t=!1,alone:n=!1,on:o}){let{bear:s=0}=e,r=["rope","fish"].filter(a=>e[a]),i=t||s>0;return l`
    ${Array.from({length:s},(a,c)=>{let f=Kc(c,s,t);return l`<use
        key=${c}
        class="bear arriving"
        data-piece=${o&&`bear ${o} ${c}`}
        href="#bear"
        transform="${X(f)} scale(${f.size})"
      />`})}
    ${r.map((a,c)=>{let[f,u]=[(c-(r.length-1)/2)*29,n?0:i?23:13];return l`
        <g key=${a} class="arriving" transform="translate(${f} ${u})">
          <use
            href="#${a}"
            x=${e[a]===1?0:-7}
            transform="scale(${i||n?.82:.95})"
          />
          ${e[a]!==1&&l`<text class="count" x="12" dy="0.42em">${e[a]}</text>`}
        </g>
      `})}
  `}var pu=[1,2,3];function hu({board:e}){let t=Object.keys(e.hexes).filter(o=>e.hexes[o].currents),n=t.map(o=>Math.min(Nh(e,o),pu.length));return pu.map(o=>{let r=t.filter((i,a)=>n[a]===o).map(i=>`M${Kt(50,D(e,i))}z`).join("");return l`<path class="lane speed-${o}" d=${r} />`})}function Nh({hexes:e},t){var i,a;let n=e[t],o=Object.values((i=n.currents)!=null?i:{});return o.length===1?o[0]:((a=Object.values(e).filter(({x:c})=>c===n.x).map(({currents:c={}})=>Object.values(c)).find(c=>c.length===1))!=null?a:o)[0]}var $u=[l`<path
    class="hide"
    d="M-7 0q4-8 3-15-14 1-19-14 8 4 14 3 6 0 9 5 3-5 9-5 6 1 14-3Q18-14 4-15q-1 7 4 15z"
  />`,l`<path class="hide walrus" d="M-16 0q0-27 16-27T16 0z" />
    <path class="muzzle" d="M0-14c-11-5-13 9 0 6 13 3 11-11 0-6z" />
    <path class="tusks" d="M-5-7v11M5-7v11" /><path class="eyes" d="M-6-19v.1M6-19v.1M0-14v.1" />`,l`<path class="hide beluga" d="M-22 0q-1-15 13-15Q10-14 23 0z" />
    <path class="eyes" d="M-14-6v.1" /><path class="spout" d="M-7-19q-1-9-8-9M-6-19q1-11 9-10" />`];function Au({board:e}){let{x:t,y:n,width:o,height:s}=kt(e),r=Object.keys(e.hexes).filter(m=>e.hexes[m].currents),i=r.map(m=>D(e,m)),a=Math.max(...i.map(m=>m.y)),c=i.filter(m=>Math.round(2*(a-m.y)/Ct)===1),f=Array.from({length:Math.floor(o/4)},(m,h)=>{let p=n+34+12*Math.sin(h/13)+4*Math.sin(h/4.3);return`M${t+h*4} ${p.toFixed(1)}v${-(14+vt("sky",h)*30).toFixed()}`}),u=i.filter((m,h)=>vt(r[h],9)<.45).map(m=>`M${it([{x:m.x+11,y:m.y+Ct/2}])}q5 4 9-2 5 6 10 0 4 6 9 2`);return l`<g class="offing">
    <linearGradient id="aurora" x2="0" y2="1">
      <stop stop-color="#b48cff" stop-opacity="0" />
      <stop offset="0.55" stop-color="#4be3a4" stop-opacity="0.22" />
      <stop offset="0.8" stop-color="#7dffd0" stop-opacity="0.4" />
      <stop offset="1" stop-color="#7dffd0" stop-opacity="0.08" />
    </linearGradient>
    <path class="wavelets" d=${u.join("")} />
    <path class="aurora" d=${f.join("")} stroke="url(#aurora)" />
    ${c.slice(0,$u.length).map((m,h,p)=>{let $=c[Math.floor(h*c.length/p.length)];return l`<g transform=${X({x:$.x,y:n+s-12})}>
        <ellipse class="wash" rx="26" ry="5" />${$u[h]}
      </g>`})}
  </g>`}var qs=[51,38,17,38];function xu({board:e}){let t=Object.keys(e.hexes),[n,o]=[t[0],t[t.length-1]].map(i=>t.filter(a=>a[0]===i[0])),s=gu(e,n,1)+gu(e,o,-1),r=[...n,...o];return l`<g class="shores">
    <path class="shallows" d=${s} />
    <path class="breakers" d=${s} transform="translate(0 4)" />
    <path class="shelf" d=${s} transform="translate(0 6)" />
    <path class="snowfield" d=${s} />
    <path class="snowdrifts" d=${r.map(i=>Dh(e,i)).join("")} />
    <path class="sledge-track" d=${yu(e,n,1)+yu(e,o,-1)} />
    ${r.map(i=>l`<g transform=${X(D(e,i))}>${Rh(e,i)}</g>`)}
    ${wu(e,n,1)}${wu(e,o,-1)}
  </g>`}function vu({name:e}){let t=(s,r)=>Array.from({length:12},(i,a)=>It(Ao,a*30,s*((a%2?1:.9)-vt(e,a+s)*r))),n=t(45,.1),o=n.slice(3,10).map(({x:s,y:r})=>`M${it([{x:s,y:r-3}])}v9`);return l`<g class="shores">
    <polygon class="breakers" points=${it(n)} transform="translate(0 3) scale(0.9)" />
    <polygon class="crag-side" points=${it(n)} transform="translate(0 5)" />
    <path class="crevices" d=${o.join("")} />
    <polygon class="crag-top" points=${it(n)} transform="translate(0 -4)" />
    <path class="snowcap" d="M${_u(t(44,.28))}z" transform="translate(-2 -9)" />
    <path class="boulders" d="M-33 19l3-9 8-2 5 10zM-16 27l3-6 6 1 2 6zM19-27l4-9 7 2 3 9z" />
  </g>`}function gu(e,t,n){let[{x:o,y:s},r]=[D(e,t[0]),kt(e)],i=Array.from({length:(t.length+4)*qs.length},(a,c)=>({x:o+n*(qs[c%qs.length]+vt(t[0],c)*9-5),y:s+(c/qs.length-2)*Ct+vt(t[0],-c)*10-5}));return`M${_u(i)}H${n>0?r.x-40:r.x+r.width+40}V${i[0].y}z`}var _u=([e,...t])=>it([e])+t.map((n,o)=>{var r;let s=(r=t[o+1])!=null?r:n;return`Q${it([n,{x:(n.x+s.x)/2,y:(n.y+s.y)/2}])}`}).join("");function Dh(e,t){let{x:n,y:o}=D(e,t),s={x:n-34+vt(t,3)*14,y:o+38+vt(t,4)*6};return`M${it([s])}q13-11 27-4 9 4 20 1-11 8-24 4-11-3-23-1z`}var yu=(e,t,n)=>t.filter((o,s)=>{var r;return[o,(r=t[s+1])!=null?r:""].every(i=>zh(e,i))}).map(o=>`M${it([D(e,o)])}m0 25q${n*-14} 18 0 36`).join(""),zh=({hexes:e},t)=>{var n;return["camp","station"].includes((n=e[t])==null?void 0:n.kind)};function Rh(e,t){let{kind:n}=e.hexes[t];if(n==="cliff"){let[o,s]=[vt(t,1)<.5?-1:1,e.hexes[t].x>0?7:-7];return l`<g
      transform="translate(${s} 2) scale(${o} ${.95+vt(t,2)*.35})"
    >
      <path class="snowdrifts" d="M-36 18-25-12l8 9L9-36l10 17 5-5 12 42z" /><use href="#crag" />
    </g>`}return l`
    <ellipse class="yard ${n}" cy="8" rx="37" ry="29" />
    ${n==="camp"?l`<use href="#tent" y="-10" /><path class="logs" d="M-11 29l22 7M11 29l-22 7" />`:l`<path class="lamplight" d="M3 9h11l13 22H3z" />
            <path class="smoke" d="M12-31q-5-5 1-8t4-8" /><use href="#hut" y="-8" />`}
  `}function wu(e,t,n){let o=t.flatMap(r=>{let{x:i,y:a}=D(e,r);return[0,1].map(c=>({x:i-n*(56-c*16-vt(r,5+c)*5),y:a+20+c*11+vt(r,7+c)*9}))}),s=r=>o.map(i=>`M${it([i])}${r}`).join("");return l`<path class="spruces" d=${s("l6 11h-3l6 9h-4l6 9h-9v4h-4v-4h-9l6-9h-4l6-9h-3z")} />
    <path class="frosting" d=${s("l4 7-4-1-4 2zm-3 13 4 1-7 4zm-1 9 5 1-10 4z")} />`}var bu=({board:e})=>l`<rect ...${kt(e)} fill="url(#deep)" /><${hu} board=${e} />`;function ku({board:e}){let t=Object.entries(e.hexes).flatMap(([n,o])=>Wh(o).slice(0,1).flatMap(([s])=>[-29,29].map(r=>Fh(e,n,s,r))));return l`<path class="flow" d=${t.join("")} />`}function Mu({board:e}){let t=Object.entries(e.hexes).filter(([,{kind:n}])=>["sea","island"].includes(n));return l`
    <${Au} board=${e} />
    <${xu} board=${e} />
    ${t.map(([n,o])=>l`<g transform=${X(D(e,n))}>${o.kind==="sea"?Ph(o):l`<${vu} name=${n} />`}</g>`)}
    <${Uh} board=${e} />
  `}var Ph=e=>l`
  <polygon class="water" points=${Kt(50)} />
  ${e.source&&l`<circle class="source" r="33" />`}
  <${Gs} hex=${e} />
`;function Uh({board:e}){let t=kt(e),n=Object.keys(e.hexes),[o,s]=[n[0][0],n[n.length-1][0]];return l`
    <g class="labels">
      ${n.map(r=>{let{x:i,y:a}=D(e,r),[c,f]=[r[0],r.slice(1)],u=c===o||c===s,m=u?d(c===o?"board.west":"board.east"):c;return l`
          ${f==="1"&&l`<text class=${u?`country ${c===o?"west":"east"}`:"column"} x=${c===o?t.x+6:c===s?t.x+t.width-6:i} y=${t.y+6} dy="0.8em">${m}</text>`}
          ${u&&l`<text class="row ${c===o?"west":"east"}" x=${c===o?t.x+2:t.x+t.width-2} y=${a} dy="0.35em">${f}</text>`}
        `})}
    </g>
  `}function Fh(e,t,n,o){let s=Mt(n),r=It(D(e,t),s+90,o+vt(t,o)*8-4),i=It(r,s,-Ct*(.2+vt(t,o+1)*.4)),a=It(r,s+90,7);return`M${it([i])}Q${it([a,It(i,s,Ct*.8)])}`}function Wh(e){var t;return Object.entries((t=e.currents)!=null?t:{})}var jh={duration:1500,easing:"steps(20)"},[Hh,Gh]=[14,11.1];function Qs({board:e,game:t,colours:n,figures:o,latest:s,sight:r=kt(e),deciding:i=!1,plain:a=!1,children:c}){let f=Po(r),u=Qt(()=>l`<${ku} board=${e} />`,[e]),m=Qt(()=>l`<${bu} board=${e} /><${Mu} board=${e} />`,[e,mt.language]),h=n.map((y,x)=>zt({colours:n,figures:o},x)),{picture:p,layout:$}=Yc({board:e,game:t,drawings:h,latest:s,deciding:i,plain:a}),A=Qt(()=>l`<${mu} ...${{board:e,layout:$,drawings:h}} />`,[$,n,o]),g=O(null);return _(()=>{var y;!a&&!$s.matches&&((y=g.current)==null||y.animate({strokeDashoffset:[0,-70]},jh))},[t.turn]),l`
    <svg viewBox=${f} aria-hidden="true">${m}</svg>
    <svg ref=${g} class="sea" viewBox=${f} aria-hidden="true">${u}</svg>
    <svg ref=${p} viewBox=${f} aria-hidden="true">
      <g class="pieces">${A}</g>
      <g class="hints">${c}</g>
    </svg>
  `}var Su=(e,t)=>t?Math.max(Gh*e.width/t/Hh,1):1,Po=({x:e,y:t,width:n,height:o})=>`${e} ${t} ${n} ${o}`;var vn=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(vn||{}),qh=[0,1],Cu=[1,0],Iu=[2,3],Bu=[3,2],Qh={L:qh,M:Cu,Q:Iu,H:Bu},Kh=/^\d*$/,Yh=/^[A-Z0-9 $%*+./:-]*$/,Ii="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Ti=1,Ni=40,Eu=3,Xh=3,Ks=40,Vh=10,Ou=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Lu=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Bi=class{constructor(t,n,o,s){if(this.version=t,this.ecc=n,t<Ti||t>Ni)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let r=Array.from({length:this.size}).fill(!1);for(let a=0;a<this.size;a++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),s===-1){let a=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let f=this.getPenaltyScore();f<a&&(s=c,a=f),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,vn.Timing),this.setFunctionModule(o,6,o%2===0,vn.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let o=0;o<n;o++)for(let s=0;s<n;s++)o===0&&s===0||o===0&&s===n-1||o===n-1&&s===0||this.drawAlignmentPattern(t[o],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,o=n;for(let r=0;r<10;r++)o=o<<1^(o>>>9)*1335;let s=(n<<10|o)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,Te(s,r));this.setFunctionModule(8,7,Te(s,6)),this.setFunctionModule(8,8,Te(s,7)),this.setFunctionModule(7,8,Te(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,Te(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,Te(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,Te(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let o=0;o<12;o++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let o=0;o<18;o++){let s=Te(n,o),r=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(r,i,s),this.setFunctionModule(i,r,s)}}drawFinderPattern(t,n){for(let o=-4;o<=4;o++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(o)),i=t+s,a=n+o;i>=0&&i<this.size&&a>=0&&a<this.size&&this.setFunctionModule(i,a,r!==2&&r!==4,vn.Position)}}drawAlignmentPattern(t,n){for(let o=-2;o<=2;o++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,n+o,Math.max(Math.abs(s),Math.abs(o))!==1,vn.Alignment)}setFunctionModule(t,n,o,s=vn.Function){this.modules[n][t]=o,this.types[n][t]=s}addEccAndInterleave(t){let n=this.version,o=this.ecc;if(t.length!==Ys(n,o))throw new RangeError("Invalid argument");let s=Lu[o[0]][n],r=Ou[o[0]][n],i=Math.floor(Oi(n)/8),a=s-i%s,c=Math.floor(i/s),f=[],u=i$(r);for(let h=0,p=0;h<s;h++){let $=t.slice(p,p+c-r+(h<a?0:1));p+=$.length;let A=a$($,u);h<a&&$.push(0),f.push($.concat(A))}let m=[];for(let h=0;h<f[0].length;h++)f.forEach((p,$)=>{(h!==c-r||$>=a)&&m.push(p[h])});return m}drawCodewords(t){if(t.length!==Math.floor(Oi(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let i=o-r,c=(o+1&2)===0?this.size-1-s:s;!this.types[c][i]&&n<t.length*8&&(this.modules[c][i]=Te(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let s;switch(t){case 0:s=(o+n)%2===0;break;case 1:s=n%2===0;break;case 2:s=o%3===0;break;case 3:s=(o+n)%3===0;break;case 4:s=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:s=o*n%2+o*n%3===0;break;case 6:s=(o*n%2+o*n%3)%2===0;break;case 7:s=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&s&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let t=0;for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[r][f]===i?(a++,a===5?t+=Eu:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Ks),i=this.modules[r][f],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Ks}for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[f][r]===i?(a++,a===5?t+=Eu:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Ks),i=this.modules[f][r],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Ks}for(let r=0;r<this.size-1;r++)for(let i=0;i<this.size-1;i++){let a=this.modules[r][i];a===this.modules[r][i+1]&&a===this.modules[r+1][i]&&a===this.modules[r+1][i+1]&&(t+=Xh)}let n=0;for(let r of this.modules)n=r.reduce((i,a)=>i+(a?1:0),n);let o=this.size*this.size,s=Math.ceil(Math.abs(n*20-o*10)/o)-1;return t+=s*Vh,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,o=[6];for(let s=this.size-7;o.length<t;s-=n)o.splice(1,0,s);return o}}finderPenaltyCountPatterns(t){let n=t[1],o=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(o&&t[0]>=n*4&&t[6]>=n?1:0)+(o&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,o){return t&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function Ne(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let o=t-1;o>=0;o--)n.push(e>>>o&1)}function Te(e,t){return(e>>>t&1)!==0}var Uo=class{constructor(t,n,o){if(this.mode=t,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},Zh=[1,10,12,14],Jh=[2,9,11,13],t$=[4,8,16,16];function Tu(e,t){return e[Math.floor((t+7)/17)+1]}function Nu(e){let t=[];for(let n of e)Ne(n,8,t);return new Uo(t$,e.length,t)}function e$(e){if(!Du(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let o=Math.min(e.length-n,3);Ne(Number.parseInt(e.substring(n,n+o),10),o*3+1,t),n+=o}return new Uo(Zh,e.length,t)}function n$(e){if(!zu(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let o=Ii.indexOf(e.charAt(n))*45;o+=Ii.indexOf(e.charAt(n+1)),Ne(o,11,t)}return n<e.length&&Ne(Ii.indexOf(e.charAt(n)),6,t),new Uo(Jh,e.length,t)}function o$(e){return e===""?[]:Du(e)?[e$(e)]:zu(e)?[n$(e)]:[Nu(r$(e))]}function Du(e){return Kh.test(e)}function zu(e){return Yh.test(e)}function s$(e,t){let n=0;for(let o of e){let s=Tu(o.mode,t);if(o.numChars>=1<<s)return Number.POSITIVE_INFINITY;n+=4+s+o.bitData.length}return n}function r$(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function Oi(e){if(e<Ti||e>Ni)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function Ys(e,t){return Math.floor(Oi(e)/8)-Ou[t[0]][e]*Lu[t[0]][e]}function i$(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let o=0;o<e-1;o++)t.push(0);t.push(1);let n=1;for(let o=0;o<e;o++){for(let s=0;s<t.length;s++)t[s]=Li(t[s],n),s+1<t.length&&(t[s]^=t[s+1]);n=Li(n,2)}return t}function a$(e,t){let n=t.map(o=>0);for(let o of e){let s=o^n.shift();n.push(0),t.forEach((r,i)=>n[i]^=Li(r,s))}return n}function Li(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(t>>>o&1)*e;return n}function c$(e,t,n=1,o=40,s=-1,r=!0){if(!(Ti<=n&&n<=o&&o<=Ni)||s<-1||s>7)throw new RangeError("Invalid value");let i,a;for(i=n;;i++){let m=Ys(i,t)*8,h=s$(e,i);if(h<=m){a=h;break}if(i>=o)throw new RangeError("Data too long")}for(let m of[Cu,Iu,Bu])r&&a<=Ys(i,m)*8&&(t=m);let c=[];for(let m of e){Ne(m.mode[0],4,c),Ne(m.numChars,Tu(m.mode,i),c);for(let h of m.getData())c.push(h)}let f=Ys(i,t)*8;Ne(0,Math.min(4,f-c.length),c),Ne(0,(8-c.length%8)%8,c);for(let m=236;c.length<f;m^=253)Ne(m,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((m,h)=>u[h>>>3]|=m<<7-(h&7)),new Bi(i,t,u,s)}function Ru(e,t){var m;let{ecc:n="L",boostEcc:o=!1,minVersion:s=1,maxVersion:r=40,maskPattern:i=-1,border:a=1}=t||{},c=typeof e=="string"?o$(e):Array.isArray(e)?[Nu(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let f=c$(c,Qh[n],s,r,i,o),u=l$({version:f.version,maskPattern:f.mask,size:f.size,data:f.modules,types:f.types},a);return t!=null&&t.invert&&(u.data=u.data.map(h=>h.map(p=>!p))),(m=t==null?void 0:t.onEncoded)==null||m.call(t,u),u}function l$(e,t=1){if(!t)return e;let{size:n}=e,o=n+t*2;e.size=o,e.data.forEach(r=>{for(let i=0;i<t;i++)r.unshift(!1),r.push(!1)});for(let r=0;r<t;r++)e.data.unshift(Array.from({length:o},i=>!1)),e.data.push(Array.from({length:o},i=>!1));let s=vn.Border;e.types.forEach(r=>{for(let i=0;i<t;i++)r.unshift(s),r.push(s)});for(let r=0;r<t;r++)e.types.unshift(Array.from({length:o},i=>s)),e.types.push(Array.from({length:o},i=>s));return e}var Di=e=>/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(e).hostname),zi=()=>l`<p>${d("reach.alone")}</p>`;function _n({label:e,link:t}){return l`<div class="invitation">
    <${Di(t)?zi:Pi} link=${t} /><${Ri} ...${{label:e,link:t}} />
  </div>`}function Ri({label:e,link:t}){let n=O(null),[o,s]=w(!1);function r(){var i;(i=n.current)==null||i.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${e}<input ref=${n} readonly value=${t} /></label>
      <button onClick=${r}>${d(o?"common.copied":"common.copy")}</button>
    </div>
  `}function Pi({link:e}){let{size:t,data:n}=Qt(()=>Ru(e,{ecc:"M",border:3}),[e]),o=n.flatMap((s,r)=>s.map((i,a)=>i?`M${a} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${t} ${t}" role="img" aria-label=${d("common.qr")}>
      <rect width=${t} height=${t} rx="1.5" />
      <path d=${o.join("")} />
    </svg>
  `}var u$=45e3,f$=3e3,Pu=e=>e.replace(/^http:\/\/|\/$/g,""),Uu=()=>C("host")||void 0;function Fu({server:e}){if(!(e!=null&&e.named_url))return null;let t=d("reach.or",{address:Pu(e.named_url)});return l`<span class="quiet lasting-address">${t}</span>`}function Wu({client:e}){let t=Hu(e,u$),[n,o]=w(!1);if(!t||t.reached&&!n)return null;let s=t.listens_here_only?["alone"]:["same_wifi",`firewall.${t.system}`,"apart"];return l`
    <div class="nobody-yet">
      <p role="status">${d(t.reached?"reach.reached":"reach.nobody")}</p>
      <button onClick=${()=>o(!0)}>${d("reach.why")}</button>
    </div>
    ${n&&l`<${rt} title=${d("reach.title")} onClose=${()=>o(!1)}>
        ${t.reached&&l`<p class="reached">${d("reach.reached")}</p>`}
        <ol class="causes">
          ${s.map(r=>l`<li>${d(`reach.${r}`,{port:t.port})}</li>`)}
        </ol>
        <${ju} ...${{client:e,report:t}} />
      <//>`}
  `}function mv({client:e}){let t=Hu(e,0);return t&&l`<${ju} ...${{client:e,report:t}} />`}function ju({client:e,report:{networks:t}}){var n;return t.length<2?null:l`<div class="networks">
    <${St}
      legend=${d("reach.networks")}
      options=${t.map(({url:o,adapter:s})=>[o,l`<b>${Pu(o)}</b> <bdi>${s}</bdi>`])}
      value=${(n=e.state.server)==null?void 0:n.url}
      onPick=${o=>e.tell({type:"share_address",url:o,token:Uu()})}
    />
  </div>`}function Hu(e,t){let[n,o]=w(null);return _(()=>{let[s,r]=[setTimeout(i,t),!0];async function i(){var f;let a=Uu();if(!a&&!((f=e.state.server)!=null&&f.local))return;let c=await e.query({type:"check_reach",token:a});!r||c.type!=="reachability"||(o(c),s=setTimeout(i,f$))}return()=>(r=!1,clearTimeout(s))},[e]),n}var Ui=(e,t={year:"numeric",month:"short",day:"numeric"})=>new Date(e).toLocaleString(mt.language,t),d$=({name:e,level:t})=>t?d("club.bot",{level:H("level",t)}):e,vv=({player:e})=>l`<a class="player-link" href="?player=${e.number}" onClick=${ot}
    ><${ht} name=${d$(e)}
  /></a>`,Gu=({player:{rating:e,provisional:t}})=>l`<span class="rating"
    >${e}${t&&l`<span role="img" aria-label=${d("club.provisional")} title=${d("club.provisional")}>?</span>`}</span
  >`;function _v({games:e,more:t,before:n}){return e.length===0?l`<p class="quiet">${d("club.no_games")}</p>`:l`
    <ul class="games">
      ${e.map(o=>l`<li key=${o.code}>${n==null?void 0:n(o)}<${m$} game=${o} /></li>`)}
    </ul>
    ${t&&l`<button class="plain" onClick=${t}>${d("lobby.more")}</button>`}
  `}function m$({game:{code:e,time:t,board:n,kind:o,seats:s,result:r,event:i,event_name:a}}){let c=Ui(t,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),f=s.some(({rating:$})=>$!==void 0),u=(r==null?void 0:r.reason)==="agreed"&&s.filter(({place:$})=>$===1).length>1,m=(r==null?void 0:r.reason)!=="closed"&&!(u&&s.every(({place:$})=>$===1)),h=[u?d("club.drawn"):(r==null?void 0:r.reason)==="closed"&&d("club.closed"),H("board.name",n),o==="people"?f&&d("club.rated"):H("club.kind",o)],p=[...s].sort(($,A)=>{var g,y;return((g=$.place)!=null?g:9)-((y=A.place)!=null?y:9)});return l`
    <a href=${Z(e)} onClick=${ot}>
      <span class="names">
        ${p.map($=>l`<span class=${F({winner:m&&$.place===1})}
              ><${pt}
                name=${Be($)}
              />${m&&$.place&&l`<small>${d(`place.${$.place}`)}</small> `}<bdi
                >${I($)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${t}>${c}</time
        >${[...h,e].map($=>$&&` · ${$}`)}</small
      >
    </a>
    ${i&&l`<a class="at-event" href=${Ut(i)} onClick=${ot}>${d("club.at_event")} <bdi>${a}</bdi></a>`}
  `}function Xs({client:e}){let[t,n]=w(!1),{me:o}=e.identity;return _(()=>{o&&e.identity.refresh()},[]),o?l`
    <button type="button" class="me" aria-haspopup="dialog" onClick=${()=>n(!0)}>
      <span class="quiet">${d("who.you")}</span> <${ht} name=${o.name} />
    </button>
    ${t&&l`<${Fi} client=${e} close=${()=>n(!1)} />`}
  `:null}function Fi({client:e,close:t,newcomer:n=!1,onChosen:o}){let[s,r]=w(n),{me:i,state:a}=e.identity,c=[...a.players].sort((u,m)=>u.number-m.number),f=u=>(t(),Wt(e,u).then(m=>m&&(o==null?void 0:o())));return l`
    <${rt} title=${d("who.title")} onClose=${t}>
      <div class="who">
        ${c.map(u=>l`<button
              type="button"
              key=${u.number}
              aria-pressed=${u===i}
              onClick=${()=>f(u.name)}
            >
              <${p$} player=${u} />
            </button>`)}
        ${s?l`<${oe} focused name="" action=${d("who.play")} onName=${f} />`:l`<button type="button" onClick=${()=>r(!0)}>${d("who.else")}</button>`}
      </div>
      ${i&&l`<a class="player-link" href="?player=${i.number}" onClick=${ot}>${d("who.page",{name:i.name})}</a>`}
    <//>
  `}var p$=({player:e})=>l`<${ht} name=${e.name} />
    ${e.games>0&&l`<${Gu} player=${e} />`}`;var qu=e=>{var t,n;return`length.${(n=(t=e.identity.me)==null?void 0:t.number)!=null?n:"guest"}`},Qu=e=>C(qu(e));async function Wi(e,{view:t,role:n},o){var i,a,c;let s=await((i=e.may("set_options"))==null?void 0:i({options:o})),r=(a=t.lengths)==null?void 0:a.find(({board:f})=>f===o.board);return s&&o.board&&n.owner&&W(qu(e),(c=r==null?void 0:r.board)!=null?c:""),s}function Ku({client:e,table:t}){let{lengths:n=[],options:o}=t.view;return n.length>0&&l`<${St}
      legend=${d("length.legend")}
      options=${n.map(({name:s,board:r,minutes:i})=>[r,l`<b>${H("length",s)}</b>
          <small>${d("length.minutes",{minutes:i})}</small>`,!e.may("set_options")])}
      value=${o.board}
      onPick=${s=>Wi(e,t,{board:s})}
    />`}var h$=Kt(46),$$={floes:{1:[],2:["SW"],3:["N","NE"]}},A$=(e,t)=>X({x:58+e*50*1.5,y:66+t*Ct}),Vs=e=>l`<${Et} board=${$$} id=${e} degrees=${0} />`,Ke=(e,t,n,o)=>l`<use href="#${e}" transform="translate(${t} ${n}) scale(${o})" />`,Zs=(e,t,n,o)=>l`
  <g class="pointer">
    <path d=${e} />
    <path d="M16-13 0 0l16 13" transform="translate(${t} ${n}) rotate(${o})" />
  </g>
`,Yu=(e,t,n)=>l`
  <g class="toll" transform="translate(${t} ${n})">
    <rect x="-42" y="-25" width="84" height="50" rx="25" /><path d="M-30 0h13" />
    ${Ke(e,11,0,1.5)}
  </g>
`,g$={goal:()=>l`
    <path class="shore" d="M0 0h104l18 37-18 37 18 36-18 37 18 37-18 36H0z" />
    <path class="shore" d="M340 0h-58l-18 37 18 37-18 36 18 37-18 37 18 36h58z" />
    ${[44,114,184].map(e=>Ke("tent",36,e,1.2))} ${Ke("hut",308,112,1.1)}
    ${Ke("explorer-0",80,44,1.25)} ${Ke("explorer-0",80,184,1.25)}
    <g transform="translate(216 114) scale(0.9)">${Vs(1)}${Ke("explorer-0",0,0,1.45)}</g>
    ${Zs("M166 114H84",82,114,0)}
  `,floe:()=>l`
    <polygon class="berth" points=${h$} transform="translate(104 62)" />
    <g transform="translate(104 62)"
      ><path class="chevrons" d="M-15 2 0-12 15 2M-15 20 0 6l15 14"
    /></g>
    <g transform="translate(104 160)">
      <g class="drifting">${Vs(1)}${Ke("explorer-0",0,0,1.4)}</g>
    </g>
    ${Zs("M32 160V66",32,62,90)}
    <g transform="translate(244 122)"><g class="rotating">${Vs(3)}</g></g>
    ${Zs("M206 60A73 73 0 0 1 304 80",307,84,235)}
  `,explorer:()=>l`
    ${[[0,.5,1],[2,.5,1],[3,0,2]].map(([e,t,n])=>l`<g transform=${A$(e,t+.05)}>${Vs(n)}</g>`)}
    ${Zs("M262 84 208 114Q133 60 62 112",58,115,-35)} ${Ke("explorer-0",286,66,1.4)}
    ${Yu("rope",272,168)} ${Yu("fish",133,44)}
  `};function Xu(){return l`
    <ol class="primer" aria-label=${d("primer.title")}>
      ${Object.entries(g$).map(([e,t])=>l`
          <li>
            <svg viewBox="0 0 340 220" aria-hidden="true">
              <rect width="340" height="220" fill="url(#deep)" />
              ${t()}
            </svg>
            <p>
              <strong>${d(`primer.${e}`)}</strong> <span>${d(`primer.${e}.text`)}</span>
            </p>
          </li>
        `)}
    </ol>
  `}function Vu({head_start:e=0,head_start_offer:t}){if(t!==void 0)return t>e?e?"more":"give":t?"less":"take"}var Zu=e=>["give","more","less","take"].flatMap(t=>{let n=e.filter(o=>Vu(o)===t).map(I);return n.length>0?d(`even.${t}`,{name:dt(n)}):[]}).join(" "),Ju=(e,t,n)=>l`<div class="offer even" key=${e}>
    <span>${e}</span><button onClick=${n}>${d(t)}</button>
  </div>`;function tf({client:e,table:{view:t}}){let[n,o]=w(!1);_(()=>{n&&t.rematch&&te(Z(t.rematch))},[n,t.rematch]);let[s,r]=[e.may("rematch"),Zu(t.seats)];return!s||!r||t.rematch?null:Ju(r,"even.rematch",async()=>o(await s({even:!0})))}function ef({client:e,table:{view:t}}){let n=t.seats.filter((s,r)=>Vu(s)&&e.may("head_start",r));function o(){var s;for(let r of n)(s=e.may("head_start",t.seats.indexOf(r)))==null||s({head_start:r.head_start_offer})}return n.length>0&&Ju(Zu(n),"common.yes",o)}var lt=(e,t,n)=>t&&l`<button key=${e} onClick=${()=>t(n)}>${d(e)}</button>`,jt=(e,t)=>t&&l`<${Le}
    key=${e}
    label=${d(e)}
    question=${d(`${e}.sure`)}
    onConfirm=${()=>t()}
  />`;var y$=24;function nf({client:e,among:t}){let[n,o]=w(!1),s=()=>o(!1);return l`
    <button class="plain" onClick=${()=>o(!0)}>
      ${d(t?"return.seat":"return.before")}
    </button>
    ${n&&l`<${rt} title=${d("return.pick")} onClose=${s}><${w$} ...${{client:e,among:t,close:s}} /><//>`}
  `}function w$({client:e,among:t,close:n}){let[o,s]=w(""),r=le(e,{type:"list_players"}),i=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:f})=>{var u;return!c&&((u=t==null?void 0:t.includes(f))!=null?u:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(o.trim().toLowerCase())).sort((c,f)=>c.localeCompare(f)),a=c=>()=>(n(),Wt(e,c));return l`
    ${!t&&l`<${$n} name=${o} onName=${s} />`}
    <div class="actions">
      ${i.slice(0,y$).map(c=>l`<button key=${c} onClick=${a(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&i.length===0&&d("return.nobody")}</p>
  `}function Js(e){return[x$,v$,_$,b$,k$,M$,E$,S$].map(t=>t(e))}var Ye=(e,...t)=>l`<div class="offer"><span>${e}</span>${t}</div>`;function x$({client:e,table:{view:t,role:n}}){let o=t.seats.filter(i=>i.offers_draw);if(o.length===0)return null;let s=n.seats.some(i=>t.seats[i].offers_draw),r=e.may("offer_draw");return Ye(d(o.length>1?"offer.draw.agreed":"offer.draw",{names:dt(o.map(I))}),!s&&jt("offer.accept",r),lt(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function v$({client:e,table:{view:t}}){var o;let n=lt("menu.resume",e.may("pause"),{paused:!1});return((o=t.clocks)==null?void 0:o.paused)&&Ye(d("offer.paused"),n)}function _$({client:e,table:{view:t}}){var r,i,a;let n=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1,o=e.may("lend",n);if(!o)return null;let s=t.clocks&&t.seats[n].awaited?"offer.awaited":"offer.away";return Ye(d(s,{name:I(t.seats[n])}),lt("menu.lend",o))}function b$({client:e,table:{view:t}}){return t.seats.map((n,o)=>{let[s,r]=[e.may("admit",o),e.may("withdraw",o)];if(r)return Ye(d("notice.asking"),lt("offer.withdraw",r));let i=d("offer.asked",{name:n.asked_by,bot:I(n)}),a=[jt("offer.admit",s),lt("offer.decline",s,{agree:!1})];return s&&Ye(i,a)})}function k$({table:{role:e}}){return e.notice&&e.notice!=="asking"&&Ye(H("notice",e.notice))}function M$({table:{view:e,steps:t}}){return e.votes&&t.filter(({kind:o})=>o==="end").length<e.seats.length&&Ye(Si(e))}function S$({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.flatMap(({player:i})=>i!=null?i:[]);return!(o||e.identity.me||n.seats.length>0||t.result)&&t.game&&s.length>0&&l`<${nf} key="back" ...${{client:e,among:s}} />`}function E$({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.findIndex(({level:i},a)=>{var c;return i&&((c=e.may("join",a))!=null?c:e.may("ask",a))}),r=t.seats.some(({kind:i})=>i==="empty");return o||n.seats.length>0||n.notice==="asking"||r||s<0?null:Ye(d("offer.bot_seat",{name:I(t.seats[s])}),l`<${ji} ...${{client:e,seat:s}} />`)}function ji({client:e,seat:t}){var u;let[n,o]=w(!1),s=e.may("join",t),[r,i]=s?[s,"menu.take_seat"]:[e.may("ask",t),"menu.ask_seat"],a=!!((u=e.state.table)!=null&&u.role.seats.length);async function c(m){let h=await qe(e,m);h&&(r==null||r(h))}let f=()=>e.identity.me&&!a?c(""):o(!0);return!r||!n?lt(i,r&&f):l`<${oe} name=${a?"":Nt()} action=${d(i)} onName=${c} />`}var C$=Kt(48);function Hi(e,t){let[n,o]=w(()=>new Map);return _(()=>{var s,r;for(let i of(r=(s=t.offers.find(({name:a})=>a==="board"))==null?void 0:s.values)!=null?r:[])e.query({type:"show_board",board:i}).then(a=>{a.type==="board"&&o(c=>new Map(c).set(i,a))})},[t]),n}function of({title:e,board:t}){return l`
    <span class="board-choice">
      <svg viewBox=${t&&Po(kt(t))} aria-hidden="true">
        ${t&&I$(t)}
      </svg>
      <bdi>${H("board.name",e)}</bdi>${" "}
      <small>${t&&d("board.size",B$(t))}</small>
    </span>
  `}function I$(e){return Object.entries(e.hexes).map(([t,{kind:n,currents:o={}}])=>{let s=Object.keys(o);return l`
      <g class="small-${n}" transform=${X(D(e,t))}>
        <polygon points=${C$} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${Mt(r)})" />`)}
      </g>
    `})}function B$(e){let t=Object.values(e.hexes).map(({x:o})=>o),n=new Set(t).size;return{columns:n,rows:t.length/n}}var O$=[2,3,4];function M_(e,t,n){var $,A;let[[o,s],[r,i]]=[w({}),w(n.seats)],a=t.offers.filter(({name:g})=>g!==n.without),c=Gi(a,o),f=Hi(e,t),u=(A=($=f.get(`${c.board}`))==null?void 0:$.most_seats)!=null?A:1/0,m=Math.min(r,u),h=g=>l`<${St}
      legend=${g}
      options=${O$.filter(y=>y<=u).map(y=>[y,y])}
      value=${m}
      onPick=${i}
    />`,p=rf(a,f,c,g=>s({...o,...g}));return{seats:m,chosen:c,askSeats:h,questions:p}}function sf({client:e,server:t,options:n,change:o}){var f;let[s,[r,i]]=[Hi(e,t),w("")],a=((f=s.get(r))==null?void 0:f.board.name)===n.board?r:n.board;async function c(u){await o(u)&&u.board&&i(`${u.board}`)}return rf(t.offers,s,{...n,board:a},c)}function rf(e,t,n,o){let s=(r,i)=>{var a;return r==="board"?l`<${of} title=${i} board=${(a=t.get(`${i}`))==null?void 0:a.board} />`:eo(r,i)};return e.map(({name:r,values:i})=>l`<${St}
        legend=${H("new",r)}
        options=${i.map(a=>[a,s(r,a)])}
        value=${i.find(a=>tr(a,n[r]))}
        onPick=${a=>o({[r]:a})}
      />`)}var tr=(e,t)=>JSON.stringify(e!=null?e:null)===JSON.stringify(t!=null?t:null);function Gi(e,t){return Object.fromEntries(e.map(({name:n,values:o})=>{let s=o.find(r=>n in t&&tr(r,t[n]));return[n,s===void 0?o[0]:s]}))}function eo(e,t){return e==="board"?H("board.name",`${t}`):!t||typeof t!="object"?H(`new.${e}`,`${t!=null?t:"none"}`):`${t.seconds/60}`}function er({seat:{head_start:e,guide:t}}){let n=(o,s)=>l`<span role="img" aria-label=${o} title=${o}>${s}</span>`;return!!(e||t)&&l`<span class="aids">
      ${e&&n(d("seat.has_head_start",{count:e}),`+${e}`)}
      ${t&&n(d("seat.has_guide"),L$())}
    </span>`}var L$=()=>l`<svg viewBox="-10 -10 20 20">
    <path d="M6.5-6.5 2.6 2.6-2.6-2.6z" fill="#c92f14" />
    <path d="M-6.5 6.5 2.6 2.6-2.6-2.6z" fill="currentColor" />
  </svg>`;var T$=[0,1,2];function af({table:e,game:t,now:n}){let{board:o,view:s}=e;return l`
    <ul class=${F({players:!0,many:s.seats.length>2})}>
      ${t.rucksacks.map((r,i)=>{var u,m,h;let a=lf(r),c=i===((h=(u=t.decision)==null?void 0:u.seat)!=null?h:(m=s.result)==null?void 0:m.winner),f=e.role.seats.includes(i);return l`
          <li class=${F({[`colour-${s.colours[i]}`]:!0,active:c,own:f})}>
            <${et} of=${s} seat=${i} />
            <span class="seat-line">
              <${bn} table=${e} seat=${i} />
              <${er} seat=${s.seats[i]} />
              ${s.clocks&&!s.seats[i].level&&!s.seats[i].out&&l`<${Hs} clocks=${s.clocks} ...${{seat:i,now:n}} />`}
            </span>
            <${N$} board=${o} team=${t.explorers[i]} />
            <span class="rucksack" title=${d("players.rucksack")}>
              ${Array.from({length:o.rucksack_size},(p,$)=>l`<span>${a[$]&&cf(a[$])}</span>`)}
            </span>
          </li>
        `})}
    </ul>
  `}function N$({board:e,team:t}){let n=t.filter(s=>e.hexes[s].kind==="camp").length,o=d("players.home",{count:n});return l`<span class="home" role="img" aria-label=${o} title=${o}>
    ${T$.map(s=>l`<svg class=${s<n?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`}function bn({table:{view:e,role:t},seat:n}){var u;let{kind:o,out:s,lent:r,wins:i=0}=e.seats[n],a=e.status!=="finished"&&!e.online.includes(n),c={lent:r,you:t.seats.includes(n),away:a,bot:o==="bot"},f=s!=null?s:(u=Object.entries(c).find(([,m])=>m))==null?void 0:u[0];return l`
    <span class="name">
      <${ht} name=${I(e.seats[n])} />
      ${e.previous&&l`<small class="score" title=${d("players.wins",{count:i})}>${i}</small>`}
      ${f&&l`<small class=${f}>${d(`players.${f}`)}</small>`}
    </span>
  `}function nr({board:e,game:t}){let{rope:n=0,fish:o=0,bear:s=0}=t.supply,r=Object.keys(e.cards).length-t.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:t.bag,card:r,rope:n,fish:o,bear:s}).map(([i,a])=>l`<li>
            <span><${pt} name=${i} />${a}</span
            ><small>${d(`stock.${i}`,{count:a})}</small>
          </li>`)}
    </ul>
  `}var qi=({counts:e})=>lf(e).map(cf),cf=e=>l`<${pt} name=${e} label=${d(`item.${e}`)} />`;function lf(e){return Object.entries(e).flatMap(([t,n])=>Array(n).fill(t)).sort().reverse()}function or({client:e,table:{view:t},seat:n}){let[o,s]=w(!1),r=e.may("rename",n);async function i(a){let c=await qe(e,a);c&&await(r==null?void 0:r(c))&&s(!1)}return r?o?l`<${oe}
    name=${t.seats[n].name}
    action=${d("common.save")}
    onName=${i}
  />`:lt("menu.rename",()=>s(!0)):null}function uf(e){let{client:t,table:n,server:o}=e,{view:s}=n,r=s.seats.findIndex(({kind:u})=>u==="empty"),[i,[a,c]]=[t.may("add_bot",r),w(!1)];async function f(u){c(!0);let m=await Wi(t,n,u);return c(!1),m}return l`<div class="arrangements stack" aria-busy=${a}>
    <ul class="seats">
      ${s.seats.map(({name:u},m)=>u&&l`<${D$} key=${u} ...${e} seat=${m} />`)}
    </ul>
    ${i&&l`<${z$} levels=${o.levels} onAdd=${i} />`}
    <h3>${d("seating.options")}</h3>
    ${t.may("set_options")?l`<${sf} ...${{client:t,server:o,change:f}} options=${s.options} />`:l`<p>${R$(s.options).join(" ")}</p>`}
    <p class="quiet">${Us(s)}</p>
  </div>`}function D$({client:e,table:t,seat:n}){var f;let{view:o,role:s}=t,[r,i]=[e.may("vacate",n),s.seats.includes(n)],a=((f=o.origin)==null?void 0:f.seats[n].name)&&I(o.origin.seats[n]),c=o.seats[n].kind==="person"&&!i;return l`
    <li>
      <${et} of=${o} seat=${n} /><${bn} table=${t} seat=${n} />
      <span class="actions">
        <${or} ...${{client:e,table:t,seat:n}} />
        ${c?jt("menu.remove",r):lt(i?"seating.leave":"menu.remove",r)}
      </span>
      ${a&&l`<small class="quiet before">${d("seating.before",{name:a})}</small>`}
    </li>
  `}function z$({levels:e,onAdd:t}){let[n,o]=w("normal");return l`
    <div class="with-button">
      <label class="field">
        ${d("new.level")}
        <select
          value=${n}
          onChange=${s=>o(s.currentTarget.value)}
        >
          ${e.map(s=>l`<option value=${s}>${H("level",s)}</option>`)}
        </select>
      </label>
      <button onClick=${()=>t({level:n})}>${d("seating.add_bot")}</button>
    </div>
  `}function ff({options:e,seats:t,rated:n=[]},{offers:o},s){let{board:r,rules:i,clock:a,hints:c,starter:f,...u}=e,m=Object.entries(u).filter(([h,p])=>o.some($=>$.name===h&&!tr($.values[0],p)));return[s&&eo("board",r),i===1&&eo("rules",i),a&&d("seating.clock.short",{minutes:df(a)}),c&&d("new.hints"),n.length>1&&t.some(({player:h})=>h)&&d("seating.rated"),f==="vote"&&eo("starter",f),...m.map(([h,p])=>eo(h,p))].filter(Boolean).join(" · ")}var df=({seconds:e})=>Math.round(e/6)/10;function R$({rules:e,board:t="",floes:n,quick_start:o,starter:s,clock:r,fair_start:i,hints:a}){var c;return[d("seating.board",{board:H("board.name",t)}),d(`seating.rules.${e}`),d(`seating.floes.${n}`),d(`seating.quick.${o}`),s!=="chosen"&&d(`seating.${s}`),r&&d("seating.clock",{minutes:df(r),increment:(c=r.increment)!=null?c:0}),i&&d("seating.fair_start"),a&&d("seating.hints")].filter(Boolean)}var P$=[[176,62,.45],[232,70,.75,"bear"],[128,84,.85,"explorer-2"],[280,108,.95,"explorer-3"],[192,118,1.1,"explorer-1"],[88,128,1.15,"explorer-0"]],U$="M150 100h14M24 128h18M236 142h20M318 138h16M136 150h16M202 84h10M84 68h12M268 62h9";function mf(){return l`
    <div class="masthead">
      <h1>${d("title")}</h1>
      <p>${d("lobby.tagline")}</p>
      <svg viewBox="0 0 360 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <linearGradient id="strait" x2="0" y2="1">
          <stop stop-color="#1d6fa5" />
          <stop offset="1" stop-color="#0a3a63" />
        </linearGradient>
        <path d="M-900 50h2160v111H-900z" fill="url(#strait)" />
        <path class="ripples" d=${U$} />
        ${[-150,-96,-44,8,56,322,376,430,490].map((e,t)=>l`<use href="#crag" transform="translate(${e} ${t%2?26:32}) scale(${t%2?1.2:.95})" />`)}
        <path class="bank" d="M-900 54H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="land" d="M-900 49H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="bank" d="M1260 54H284l20 12-6 8 24 12 38 10 900 30z" />
        <path class="land" d="M1260 49H284l20 12-6 8 24 12 38 10 900 30z" />
        ${[[62,52,.5],[16,60,.58],[38,74,.68]].map(([e,t,n])=>l`<use href="#tent" transform="translate(${e} ${t}) scale(${n})" />`)}
        <use href="#hut" transform="translate(334 62) scale(0.75)" />
        ${P$.map(F$)}
      </svg>
    </div>
  `}function F$([e,t,n,o],s){return l`
    <g transform="translate(${e} ${t}) scale(${n})">
      <g class="afloat" style=${{animationDelay:`${-s*1.3}s`}}
        ><${Qi} name=${o}
      /></g>
    </g>
  `}function Qi({name:e}){return l`
    <path class="bank" d="M-34 0v6l17 11h34L34 6V0z" />
    <path class="land" d="M-34 0l17-11h34L34 0 17 11h-34z" />
    ${e&&l`<use href="#${e}" y=${e==="bear"?-14:-18} />`}
  `}function W$({identity:e}){var t;return{token:(t=e.me)==null?void 0:t.token,tables:e.state.players.length>1?[]:nn()}}var pf=e=>!!(e.identity.me&&C("rated"));function sr(e){var n,o;let t=le(e,{type:"show_ladder",...W$(e)},e.state.server);return(t==null?void 0:t.type)==="ladder"?{level:t.suggested,board:t.board}:{level:(o=(n=e.state.server)==null?void 0:n.levels[0])!=null?o:"easy"}}var j$=[0,1,2],hf=(e,t)=>{var n,o;return!!((o=(n=e.may("outfit",t))!=null?n:e.may("head_start",t))!=null?o:e.may("guide",t))};function $f(e){let{client:t,table:n,seat:o}=e,{head_start:s=0,guide:r=!1}=n.view.seats[o],[i,a]=[t.may("head_start",o),t.may("guide",o)];return l`<div class="seat-settings">
    ${t.may("outfit",o)&&l`<${H$} ...${e} />`}
    ${i&&l`<${St}
        legend=${d("seat.head_start")}
        options=${j$.map(c=>[c,d(`seat.head_start.${c}`)])}
        value=${s}
        onPick=${c=>i({head_start:c})}
      />`}
    ${a&&l`<${St}
        legend=${d("seat.guide")}
        options=${[!1,!0].map(c=>[c,d(`seat.guide.${c}`)])}
        value=${r}
        onPick=${c=>a({guide:c})}
      />`}
    <${Ki} ...${e} />
    ${i&&l`<small class="quiet">${d("seat.unrated")}</small>`}
  </div>`}function H$({client:e,table:{view:t,role:n},seat:o}){let s=Zn(t,o),r=t.seats.flatMap(({kind:c},f)=>c==="person"&&f!==o?Zn(t,f):[]);async function i(c){var u;let f=n.seats[0]===o&&!t.seats[o].player;await((u=e.may("outfit",o))==null?void 0:u({outfit:c}))&&f&&gc(c)}let a=(c,f)=>l`<div class="wardrobe ${c}s">
      <${St}
        legend=${d(`seat.${c}`)}
        options=${f.map(u=>[u,l`<${pt}
            name=${Be({...s,[c]:u})}
            label=${d(`${c}.${u}`)}
          />`,r.some(m=>m[c]===u)])}
        value=${s[c]}
        onPick=${u=>i({...s,[c]:u})}
      />
    </div>`;return[a("figure",yi),a("colour",wi)]}function Ki({client:e,table:t,seat:n}){if(!zo(t)||!t.role.seats.includes(n)||t.view.result)return null;let{name:o="",language:s}=t.view.seats[n];return l`<div class="at-this-screen">
    <${St}
      legend=${d("seat.language")}
      name="language of ${n}"
      options=${Object.entries(Tn).map(([r,i])=>[r,l`<span lang=${r}>${i}</span>`])}
      value=${s}
      onPick=${r=>e.act({type:"set_seat",seat:n,language:r})}
    />
    <${St}
      legend=${d("seat.side")}
      name="side of ${n}"
      options=${[!1,!0].map(r=>[r,d(`seat.across.${r}`)])}
      value=${ki(o)}
      onPick=${r=>Yl(o,r)}
    />
  </div>`}function Af({client:e,table:t}){let{view:n,role:o}=t,s=sr(e),[[r,i],[a,c]]=[w(""),w(!1)],f=n.seats.flatMap(({kind:A},g)=>A==="empty"?g:[]),u=e.may("add_bot",f[0]),m=o.seats.length>0&&e.may("join",f[0]),h=[u?{label:d("seating.add_bot"),act:()=>u({level:s.level})}:[],m?{label:d("seating.add_person"),act:()=>c(!0)}:[]].flat();async function p(A){c(!1);let g=await qe(e,A);g&&m&&m(g)}let $=n.seats.findIndex(({name:A})=>A===r);return l`
    <ul class="company" aria-label=${d("new.seats")}>
      ${n.seats.map(({kind:A,name:g=""},y)=>{if(A!=="empty")return l`<${G$}
            key=${`${y} ${A}`}
            ...${{client:e,table:t,seat:y}}
            onOpen=${()=>i(g)}
          />`;let x=f.indexOf(y),M=h.slice(x,x===f.length-1?void 0:x+1),k=n.origin&&I(n.origin.seats[y]);return l`<${q$} key=${y} additions=${M} before=${k} />`})}
    </ul>
    ${a&&m&&l`<${rt} title=${d("seating.add_person")} onClose=${()=>c(!1)}>
        <p class="quiet">${d("seating.add_person.how")}</p>
        <${oe}
          primary
          needed
          focused
          label=${d("name.other")}
          name=""
          action=${d("seating.share")}
          onName=${p}
        />
      <//>`}
    ${$>=0&&l`<${rt} title=${I(n.seats[$])} onClose=${()=>i("")}>
        <${$f} ...${{client:e,table:t}} seat=${$} />
        <button class="primary done" onClick=${()=>i("")}>${d("seat.done")}</button>
      <//>`}
  `}var rr=(e,t)=>l`<svg viewBox="-36 -52 72 70" aria-hidden="true">
    <${Qi} name=${e} />
    ${t}
  </svg>`;function G$({client:e,table:t,seat:n,onOpen:o}){let s=t.view.seats[n],[r,i]=[I(s),zt(t.view,n)],a=s.awaited&&!t.view.online.includes(n),c=(s.level||a)&&e.may("vacate",n),f=l`<g class="pencil" transform="translate(25 4)">
    <circle r="10" /><path d="M-5 5l1-4 6-6 3 3-6 6z" />
  </g>`;return l`<li class=${s.kind}>
    ${hf(e,n)?l`<button
            class="plain figure"
            aria-haspopup="dialog"
            aria-label=${d("seat.open",{name:r})}
            onClick=${o}
          >
            ${rr(i,f)}
          </button>`:rr(i)}
    <${bn} table=${t} seat=${n} /><${er} seat=${s} />
    ${c&&l`<${ct} glyph="close" label=${d(a?"seating.without":"seating.dismiss",{name:r})} onClick=${()=>c()} />`}
  </li>`}function q$({additions:e,before:t}){let n=e.length>1,o=l`<path class="plus" d="M-10-29h20M0-39v20" />`;return l`<li class=${F({empty:!0,crowded:n})}>
    ${e.map(({label:s,act:r})=>l`<button key=${s} class="plain" onClick=${r}>
          ${!n&&rr(void 0,o)}${s}
        </button>`)}
    ${e.length===0&&[rr(void 0),l`<span class="unseen">${d("seating.empty")}</span>`]}
    ${t&&l`<small class="quiet">${d("seating.before",{name:t})}</small>`}
  </li>`}var Q$=8e3;function gf(e){let{client:t,table:n}=e,{view:o,role:s}=n,[r,i]=w(null),[a,c]=Fs(n),f=()=>i(null),u=s.owner&&o.seats.some(({kind:h})=>h==="empty"),m=o.options.starter==="vote"&&s.seats.length>0&&yf(o);return l`
    <section class=${F({seating:!0,inviting:u})}>
      <h2>
        <${ht}
          name=${o.maker?d("seating.whose",{name:o.maker}):d("seating.heading",{code:o.code})}
        />
      </h2>
      <${K$} ...${e} />
      <${Af} ...${e} />
      ${u&&l`<${Wu} client=${t} />`}
      <${Js} ...${e} /><${ef} ...${e} />
      ${m?l`<${V$} ...${e} />`:o.origin?l`<${Z$} ...${e} />`:l`<${Xu} />`}
      <footer>
        <div class="terms">
          <${Y$} ...${e} /><${Ku} ...${e} />
          ${gn(n)&&l`<${Ws} unread=${a} onClick=${()=>i("chat")} />`}
          <button onClick=${()=>i("more")}>${d("lobby.rest")}</button>
        </div>
        <${X$} ...${e} />
      </footer>
      ${r==="more"&&l`<${rt} title=${d("seating.heading",{code:o.code})} onClose=${f}><${uf} ...${e} /><//>`}
      ${r==="chat"&&l`<${rt} title=${d("chat.title")} onClose=${f}
          ><div class="panel"><${js} ...${{client:t,table:n,onSeen:c}} /></div
        ><//>`}
    </section>
  `}function yf({seats:e,gathers:t}){let n=e.filter(({kind:o})=>o!=="empty").length;return t?n>1:n===e.length}function K$({table:{view:e},server:t}){let n=ie(t,"./");if(Di(n))return l`<div class="way-in"><${zi} /></div>`;let o=n.replace(/^http:\/\/|\/$/g,"");return l`
    <div class="way-in">
      <div class="frame"><${Pi} link=${ie(t,Z(e.code))} /></div>
      <p><span class="quiet">${d("seating.scan")}</span> <b>${o}</b></p>
      <${Fu} server=${t} />
    </div>
  `}function Y$({client:e,table:t,server:n}){var u;let{view:o,heard:s}=t,[r,i]=w(!1);_(()=>{!e.may("set_options")&&(s!=null&&s.news.some(({kind:m})=>m==="options"))&&i(!0)},[s]),_(()=>{let m=setTimeout(()=>i(!1),Q$);return()=>clearTimeout(m)},[r,o.options]);let a=(u=o.lengths)==null?void 0:u.find(({board:m})=>m===o.options.board),c=ff(o,n,!a),f=r?[d("seating.changed"),a&&d(`length.${a.name}.game`),c]:[c,t.role.seats.length>0&&!o.origin&&d("seating.tap_figure")];return l`<p class=${r?"changed":"quiet"} role="status">
    ${f.filter(Boolean).join(" · ")}
  </p>`}function X$({client:e,table:{view:t,role:n},watching:o}){let{seats:s,options:r,origin:i,maker:a}=t,[c,f]=w(0),u=e.may("join",s.findIndex(({kind:$})=>$==="empty"));if(u&&!o&&n.seats.length===0){let $=async(g="")=>{let y=await Wt(e,g);y&&u({...y,...he(),seat:void 0})},{me:A}=e.identity;return A?l`<div class="with-button">
          <${Xs} client=${e} />
          <button
            class="primary"
            aria-label=${d("seating.sit_as",{name:A.name})}
            onClick=${()=>$()}
          >
            ${d("seating.sit")}
          </button>
        </div>`:l`<${oe} primary name=${Nt()} action=${d("seating.sit")} onName=${$} />`}let m=e.may("start");if(!m){let $=a?d("seating.waiting.for",{name:a}):d("seating.waiting");return l`<p class="patience" role="status">
      ${yf(t)?$:d("seating.fill")}
    </p>`}let h=r.starter==="vote",p=s.flatMap(($,A)=>$.name?[[A,l`<${ht} name=${I($)} />`]]:[]);return l`
    ${r.starter==="chosen"&&!i&&l`<${St} legend=${d("new.starter")} options=${p} value=${c} onPick=${f} />`}
    <button key="start" class=${h?"":"primary"} onClick=${()=>m({first:c})}>
      ${d(h?"vote.close":"seating.start")}
    </button>
  `}function V$({client:e,table:{view:t,role:n}}){let{seats:o}=t,s=o.filter(({kind:a})=>a==="person"),r=s.filter(({vote:a})=>a!==void 0).length,i=a=>l`
    <fieldset class="ballot">
      <legend>${d("vote.ballot",{name:o[a].name})}</legend>
      <div class="actions">
        ${o.map((c,f)=>c.name&&!c.level&&l`<button
              aria-pressed=${o[a].vote===f}
              onClick=${()=>{var u;return(u=e.may("vote",a))==null?void 0:u({best:f})}}
            >
              <${ht} name=${I(c)} />
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${pt} name="bear" /><span role="status"
        >${d(o.every(({name:a})=>a)?"vote.call":"vote.call.gathering",{count:r,total:s.length})}</span
      >
    </p>
    ${n.seats.map(i)}
  `}function Z$({client:e,table:{board:t,view:n}}){let[o,s]=w(null);_(()=>{e.query({type:"look_back",table:n.code,step_count:n.step_count}).then(a=>a.type==="past"&&s(a.game))},[]);let{width:r,height:i}=kt(t);return l`<div
    class="board"
    role="img"
    aria-label=${d("seating.outset")}
    style=${{"--shape":r/i}}
  >
    ${o&&l`<${Qs} ...${{board:t,game:o}} colours=${n.colours} figures=${n.figures} latest=${[]} />`}
  </div>`}async function wf(e,t,n){let o=btoa(String.fromCharCode(...new TextEncoder().encode(`:${n}`))),s=await fetch(e,{headers:{Authorization:`Basic ${o}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:t};return Object.assign(document.createElement("a"),r).click(),!0}function xf({href:e,name:t,label:n}){async function o(s){let r=C("password");!r||Fe()||(s.preventDefault(),await wf(e,t,r)||open(e))}return l`<a class="button" download=${t} ...${{href:e,onClick:o}}>${n}</a>`}function vf({client:e}){let[t,n]=w(""),[o,s]=w(null),{me:r}=e.identity;if(t==="saved")return l`<p class="quiet" role="status">${d("account.pin_saved")}</p>`;if(!r||r.has_pin||r.banned||C(`no_pin.${r.number}`))return null;let i=()=>(W(`no_pin.${r.number}`,"1"),n("declined")),a=async c=>{let f=await e.query({type:"set_pin",token:r.token,pin:c});f.type==="refused"?s(f):n("saved")};return l`
    <div class="offer pin-offer">
      <span>${d("pin.offer",{name:r.name})}</span>
      <button onClick=${()=>n("asking")}>${d("pin.set")}</button>
      <button class="plain" onClick=${i}>${d("pin.decline")}</button>
    </div>
    ${t==="asking"&&l`<${rt} title=${d("pin.set")} onClose=${()=>n("")}>
        <p>${d("account.why_pin")}</p>
        <${An} focused label=${d("account.pin")} action=${d("common.save")} onPin=${a} />
        <p class="caution" role="status">${o&&At(o)}</p>
      <//>`}
  `}var _f={station:"step",drift:"ice",rotate:"ice",place:"ice",fish:"swim",divert:"bear",airlift:"airlift"},Yi=(e,t,{path:n=[]})=>n.some(o=>e.hexes[o].kind==="sea"&&!(t!=null&&t.floes[o]));function bf(e,t,n){var f;let{kind:o="",to:s="",path:r,cost:i}=n;if(!r)return o in _f?[_f[o]]:[];let a=[i!=null&&i.rope?"rope":[],Yi(e,t,n)?"swim":[]].flat(),c=e.hexes[s].kind==="camp"?["camp"]:(f=t.items[s])!=null&&f.bear?["bear"]:[];return[...a.length>0?a:["step"],...c]}var ir={win:{kind:"stakes",weight:90},camp:{kind:"hope",weight:40}},[J$,tA]=[50,10];function kf(e,{kind:t,seat:n,step_count:o,rival:s,count:r,goal:i}){let a=[`${t}.${i!=null?i:r}`,t].find(f=>H("moment",f)!==f);if(!a)return"";let c=f=>wn(e,{step:"",seat:f},o);return d(`moment.${a}`,{name:c(n),rival:c(s),count:r})}var eA=({seats:e},{goal:t,seat:n})=>t in ir?d(`stakes.${t}`,{name:I(e[n])}):"";function kn({view:e,story:{stakes:t}}){var o,s;return t&&t.seat===((s=(o=e.game)==null?void 0:o.decision)==null?void 0:s.seat)&&t.goal in ir?t:void 0}function Mf({steps:e,story:t},n){let o=({start:s,step_count:r,way:i})=>i&&s===n||s<n&&n<=r&&!e.slice(n,r).some(_e);return t.moments.filter(o).sort((s,r)=>r.weight-s.weight)[0]}var Mn=(e,t)=>({...t,text:kf(e,t)});function no(e,t=Date.now()){var u,m,h,p,$,A;let{view:n,story:o}=e,s=(u=As(o,t))==null?void 0:u.moment;if(n.result){let[g]=xn(n),y=((m=n.places)==null?void 0:m.filter(M=>M===1).length)===1,[x]=Ps(n);return{text:x,kind:"result",seat:y?g:void 0,weight:(h=s==null?void 0:s.weight)!=null?h:0}}let r=kn(e),i=(r==null?void 0:r.goal)==="win"&&((p=s==null?void 0:s.weight)!=null?p:0)<ir.win.weight;if(s&&!i&&kf(n,s))return Mn(n,s);if(r)return{text:eA(n,r),seat:r.seat,...ir[r.goal]};let{seat:a=0,at:c}=(A=($=n.game)==null?void 0:$.decision)!=null?A:{},f=I(n.seats[a]);return c?{text:d("caption.threat",{name:f}),kind:"threat",seat:a,weight:J$}:{...nA(e,a),weight:tA*oA(e)}}var A2=(e,t)=>no(e,t).weight;function nA({board:e,view:t,story:{deed:n}},o){var f,u;let s=(n==null?void 0:n.kind)==="move"&&Yi(e,t.game,n)?"swim":n==null?void 0:n.kind,r=[s!=null?s:[],(f=n==null?void 0:n.item)!=null?f:[]].flat().join("."),i=H("caption",r)!==r,a=(u=i?n==null?void 0:n.seat:void 0)!=null?u:o;return{text:d(`caption.${i?r:"turn"}`,{name:I(t.seats[a])}),seat:a,kind:i?"play":"turn"}}function oA({board:e,view:t}){var o,s;let n=(s=(o=t.game)==null?void 0:o.explorers)!=null?s:[];return Math.max(0,...n.map(r=>r.filter(i=>e.hexes[i].kind==="camp").length))}function Sf(e,{view:t,edition:n}){_(()=>{e.query({type:"tune_in",table:t.code})},[n])}function Xe(e,t){var r;let[[,n],o]=[w({}),Date.now()],s=e.story.slots.flatMap(({from:i,until:a})=>[i,a]).find(i=>i>o);return _(()=>{if(s===void 0)return;let i=setTimeout(()=>n({}),s-Date.now()+1);return()=>clearTimeout(i)}),t!=null&&t.past?Mf(e,t.past.step_count):(r=As(e.story,o))==null?void 0:r.moment}var[Cf,Xi,Fo,sA]=["#17293b","#ffd166","#e4472b","#f3c49b"],Ef=e=>l`
  <circle r="27" fill="#fff8ea" />
  <circle r="20" fill=${sA} stroke-width="1.4" />
  ${e}
`,Vi={crown:()=>l`
    <path d="M-22 17-27-14l15 12L0-22 12-2l15-12-5 31z" fill=${Xi} />
    <path d="M-22 17h44v6h-44z" fill="#dd9f2f" />
    <circle cy="7" r="4" fill=${Fo} stroke-width="1.4" />
  `,cup:()=>l`
    <path
      d="M-15-18h-11q0 18 14 19M15-18h11q0 18-14 19"
      fill="none"
      stroke="#dd9f2f"
      stroke-width="5"
    />
    <path d="M-17-25h34Q18 4 4 9v9h-8V9Q-18 4-17-25z" fill=${Xi} />
    <path d="M-14 18h28v8h-28z" fill="#9c5a3c" />
    <path d="M-9-19q0 12 4 18" fill="none" stroke="#fff" />
  `,helicopter:()=>l`
    <path d="M-4 10v9M-18 10v9M-26 19H4" fill="none" stroke="#c9d8e4" stroke-width="3" />
    <path d="M2-6h22l4-9h3V0L2 5z" fill=${Fo} />
    <path d="M-28 4q0-15 17-15H-2q8 0 8 11T-4 12h-17q-7 0-7-8z" fill=${Fo} />
    <path d="M-25 1q2-8 12-8v8z" fill="#bfe8ff" stroke-width="1.4" />
    <path d="M-9-12v-7" stroke="#c9d8e4" stroke-width="3" />
    <path class="rotor" d="M-31-19h44" stroke="#c9d8e4" stroke-width="3" />
  `,barrier:()=>l`
    <circle r="25" fill=${Fo} />
    <path d="M-16-5h32V5h-32z" fill="#fff" stroke="none" />
  `,wave:()=>l`
    <path d="M-28 20Q-26-22 6-22q17 0 21 14-13-7-18 3T28 12v8z" fill="#3fa7e0" />
    <path d="M-14-9Q-8-18 6-17q7 0 11 3" fill="none" stroke="#fff" stroke-width="4" />
  `,paw:()=>l`
    <g fill="#fff3d1">
      <path d="M0-2q9 0 16 14 4 12-7 12-9-3-18 0-11 0-7-12Q-9-2 0-2z" />
      <ellipse cx="-21" cy="-4" rx="6" ry="8" /><ellipse cx="21" cy="-4" rx="6" ry="8" />
      <ellipse cx="-8" cy="-17" rx="6" ry="8.5" /><ellipse cx="8" cy="-17" rx="6" ry="8.5" />
    </g>
  `,camp:()=>l`<use href="#tent" y="6" />`,cheer:()=>l`
    <path d="M0-27 8-9l19 2-14 13 4 19L0 15l-17 10 4-19-14-13 19-2z" fill=${Xi} />
    <path d="M-5-2v1M5-2v1M-5 5q5 5 10 0" fill="none" stroke-width="2.6" />
  `,heart:()=>l`
    <path d="M0 25C-40-2-22-36 0-13 22-36 40-2 0 25z" fill=${Fo} />
    <path d="M-18-7q1-7 7-7" fill="none" stroke="#fff" stroke-width="3" />
  `,gasp:()=>Ef(l`
      <path d="M-7-5v1M7-5v1" stroke-width="4.5" />
      <path d="M-12-11q3-4 7-3M12-11q-3-4-7-3" fill="none" stroke-width="1.6" />
      <ellipse cy="9" rx="5" ry="6.5" fill="#7a2c20" />
    `),laugh:()=>Ef(l`
      <path d="M-12-4q4-7 8 0M4-4q4-7 8 0" fill="none" stroke-width="2.4" />
      <path d="M-11 3h22a11 11 0 0 1-22 0z" fill="#7a2c20" />
      <path d="M-8 5H8" stroke="#fff" stroke-width="2.6" />
    `),bear:()=>l`
    <g fill="#fff3d1">
      <circle cx="-18" cy="-17" r="8" /><circle cx="18" cy="-17" r="8" />
      <ellipse cy="2" rx="25" ry="23" />
    </g>
    <path d="M-15-9l8 3M15-9 7-6" />
    <path d="M-9-2v1M9-2v1" stroke-width="4" />
    <path d="M-5 5h10l-5 5z" fill=${Cf} />
    <path d="M0 10v4M-8 14q4 4 8 0 4 4 8 0" fill="none" />
  `},If={win:"cup",camp:"camp",bear:"bear",chase:"bear",chase_over:"bear",threat:"bear",flight:"paw",airlift:"helicopter",ride:"wave",block:"barrier",lead:"crown",missed:"gasp"},ar=({name:e})=>{var t;return l`<g stroke=${Cf} stroke-width="2" stroke-linejoin="round" stroke-linecap="round"
    >${(t=Vi[e])==null?void 0:t.call(Vi)}</g
  >`},Sn=({name:e,label:t})=>l`<svg
    class="icon"
    viewBox="-32 -32 64 64"
    role="img"
    aria-label=${t}
    aria-hidden=${!t}
  >
    <${ar} name=${e} />
  </svg>`;function Zi({table:e,rewind:t,bare:n}){let o=Xe(e,t),s=t!=null&&t.past&&o?Mn(e.view,o):no(e);return n&&["turn","threat"].includes(s.kind)?null:l`<${Wo} key=${s.text} view=${e.view} caption=${s} />`}function Wo({view:e,caption:{text:t,kind:n,seat:o},children:s}){let r=n==="result"&&o!==void 0?"cup":If[n];return l`<span class="told" data-kind=${n}>
    ${r?l`<${Sn} name=${r} />`:o!==void 0&&l`<${et} of=${e} seat=${o} />`}
    <span class="wording"><bdi>${t}</bdi>${s}</span>
  </span>`}function Bf({table:{view:e,story:t},rewind:n}){let o=t.best.map(s=>{let r=Mn(e,s),i=()=>(n.replay(s.start,s.step_count),scrollTo(0,0));return r.text&&l`<button onClick=${i}>
        <${Wo} ...${{view:e,caption:r}} /><${j} name="play" />
      </button>`});return o.length>0&&l`<div class="best-moments" role="group" aria-label=${d("ending.best")}>
      <h3>${d("ending.best")}</h3>
      ${o}
    </div>`}var Of=2;function cr({rows:e}){if(e.length===0)return null;let t=[...new Set(e.map(({place:o})=>o))],n=t.map((o,s)=>{let r=e.filter(c=>c.place===o),i=H("place",`${o}`),a=Math.min(Math.ceil(Math.sqrt(r.length)),Of+1);return l`<li
      class=${F({crowd:r.length>Of,top:s===0})}
      style=${{"--step":Math.min(s,3),flexGrow:a,order:s===1?-1:0}}
    >
      <strong>${o===1&&t.length>1&&l`<${Sn} name="cup" />`}${i}</strong>
      <div>${r.map(rA)}</div>
    </li>`});return l`<ol class="rostrum" aria-label=${d("ending.places")}>
    ${n}
  </ol>`}function lr(e){return xn(e).map(t=>{var s,r;let{player:n,out:o}=e.seats[t];return{place:(r=(s=e.places)==null?void 0:s[t])!=null?r:0,...Zn(e,t),player:n,name:I(e.seats[t]),note:o&&d(`players.${o}`)}})}function rA({name:e,colour:t,figure:n,note:o,player:s}){let r=l`<${ht} name=${e} />`;return l`<span>
    ${t!==void 0&&l`<${pt} name=${Be({colour:t,figure:n})} />`}
    ${s?l`<a class="player-link" href="?player=${s}" onClick=${ot}>${r}</a>`:r}
    ${o&&l`<small>${o}</small>`}
  </span>`}async function Lf(e){let t=await Nf(e,iA(e,{board:Qu(e)}));return t&&Z(t)}async function Tf(e,{level:t,board:n}){let o=pf(e),r=await Nf(e,{seats:2,board:n,...{quick_start:!0,start_when_full:!0,hints:!o}},t);return r&&!o&&!C("unguided")&&await Ji(e,r),r&&Z(r)}function Ji(e,t){var o,s;let n=(s=(o=e.identity.me)==null?void 0:o.token)!=null?s:xt(t)[0];return e.tell({type:"set_seat",table:t,token:n,seat:0,guide:!0})}var ur=e=>e.identity.me?"":Nt(),iA=(e,t={})=>{var n,o;return Gi((o=(n=e.state.server)==null?void 0:n.offers)!=null?o:[],t)};async function Nf(e,t,...n){let o=await Wt(e,ur(e));return o&&e.make({type:"create",...o,...he(),...t},...n)}function fr(e,{view:t,role:{seats:n}},o=!1){let[s,r]=w(null),i=t.result&&n.length===1?n[0]:void 0;return _(()=>{if(i===void 0)return;let a=!0,c={type:"review",table:t.code,seat:i};return(async()=>{for(let u of o?[{brief:o}]:[{brief:!0},{early:!0},null]){let m=await e.query({...c,...u});if(!a)return;if(m.type!=="debrief")return r(h=>h&&{...h,pending:!1});r({debrief:m,pending:!!u})}})(),()=>{a=!1}},[i,t.code]),s&&i!==void 0?{client:e,view:t,seat:i,...s}:null}function Df({client:e,view:t,seat:n,debrief:{next_level:o="",stand_ins:s=[],board:r}}){let[i,a]=ae(),c={type:"create",...t.options,board:r,starter:"chosen",start_when_full:!0,seats:t.seats.length,name:t.seats[n].name,...he()};async function f(){let u=await e.make(c,...s.map(()=>o));return u&&t.seats[n].guide&&await Ji(e,u),u}return l`<button
    class="primary"
    disabled=${i||!e.connected}
    onClick=${()=>a(f)}
  >
    ${d("coach.next",{level:H("level",o)})}
  </button>`}function zf({client:e,view:t,seat:n,debrief:o,pending:s}){var y;let{worst:r,missed:i,turns:a,luck:c,stand_ins:f=[],stars:u=[]}=o,[m,h]=ae(),{name:p=""}=t.seats[n],$={table:t.code,step_count:(y=r==null?void 0:r.step_count)!=null?y:0},A=()=>h(()=>e.make({type:"branch",...$,name:p,seat:n},...f)),g=r?d("coach.worst",{...r,turn:r.own_turn}):a&&!i&&d("coach.faultless",{count:a});return l`
    <div class="debrief" aria-live="polite">
      ${u.length>0&&l`<div class="offer">
          <span
            ><b class="code" aria-hidden="true">${u.map(x=>x?"★":"☆")}</b>
            ${d("voyage.earned",{count:u.filter(Boolean).length})}</span
          ><a class="button" href="?voyage" onClick=${ot}>${d("lobby.voyage")}</a>
        </div>`}
      ${i&&l`<div class="offer"><span>${d("coach.missed")}</span><a class="button" href=${Rc(i)} onClick=${ot}>${d("coach.missed.find")}</a></div>`}
      ${g?l`<div class="offer"><span>${g}</span>${r&&l`<button disabled=${m||!e.connected} onClick=${A}>${d("coach.retry")}</button>`}</div>`:null}
      ${s&&l`<p class="quiet">${d("coach.thinking")}</p>`}
      ${c&&l`<p class="quiet">${aA(c)}</p>`}
    </div>
  `}function aA({draws:e,deal:t}){let n=o=>o<0?`−${-o}`:`+${o}`;return t===void 0?d("coach.luck",{draws:n(e)}):d("coach.luck.dealt",{draws:n(e),deal:n(t)})}var Rf=()=>import("./keepsakes.js?{edition}"),[cA,lA]=[bt(Rf,"Awards"),bt(Rf,"SavePicture")];function Pf({client:e,table:t,watching:n}){let{view:o}=t,s=fr(e,t,!0),{rematch:r,event:i}=o,[a,c]=w(!1);_(()=>{a&&r&&te(Z(r))},[a,r]);let f=async()=>c(await e.act({type:"rematch"})),u=(m,h,p="")=>l`<a class="button ${p}" href=${m} onClick=${ot}>${d(h)}</a>`;return!r&&(s!=null&&s.debrief.next_level)?l`<${Df} ...${s} />
      ${e.may("rematch")&&l`<button onClick=${f}>${d("ending.rematch")}</button>`}`:[r?u(Z(r,n),"ending.next","primary"):e.may("rematch")&&l`<button class="primary" onClick=${f}>${d("ending.rematch")}</button>`,i&&u(Ut(i),"event.standings","primary"),u("./","ending.lobby")]}function Uf({client:e,table:t,review:n,rewind:o}){let{view:s}=t;return l`
    <${cr} rows=${lr(s)} />
    <${cA} table=${t} />
    <${Bf} ...${{table:t,rewind:o}} />
    ${n&&l`<${zf} ...${n} />`}
    ${t.role.seats.length>0&&l`<${vf} client=${e} />`}
    <div class="actions">
      <${lA} table=${t} />
      <${jo} code=${s.code} />
    </div>
  `}var jo=({code:e})=>l`<${xf}
    href="tables/${e}/record.json"
    name="iceflow-${e}.json"
    label=${d("table.record")}
  />`;function De({board:e,path:t,to:n,side:o,look:s}){if(!t)return null;let r=t.map(h=>D(e,h));!n&&o&&r.push(It(r[r.length-1],Mt(o),Ct*.8));let[i,a]=r,[c,f]=r.slice(-2),u=It(f,ta(c,f),-26),m=it([It(i,ta(i,a),24),...r.slice(1,-1),u]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${m} />
      <polyline points=${m} />
      <path d="M0-10 10 8H-10z" transform="${X(u)} rotate(${ta(c,f)})" />
    </g>
  `}var ta=(e,t)=>Math.atan2(t.x-e.x,e.y-t.y)*180/Math.PI;function fe({at:e="",to:t=e}){return t[0]===e[0]?"level":t[0]<e[0]?"onward":"back"}var dr=e=>e.kind==="move"&&fe(e)==="onward";var uA=["station","drift","move","flee"],fA=["station","airlift","place","move","flee"],dA=["drift","rotate","recycle"];function Ff({decision:e,turn:t},n){let o=e==null?void 0:e.at,s=o!==void 0;return{origin:o,turned:0,fixed:s,walkers:n,final:s&&(e==null?void 0:e.seat)!==t}}function Ht(e,{origin:t,turned:n,half:o}){return oa(e,o).filter(s=>s.to&&s.at===t&&(s.kind!=="place"||s.turned===n))}function Ve(e,t){let{origin:n,target:o}=t;if(o)return Ht(e,t).filter(i=>i.to===o);let s=oa(e,t.half).filter(({at:i,kind:a})=>!fA.includes(a)&&(i===n||!n&&a==="take")),r=({step:i,kind:a,gain:c={}})=>a==="take"?`take ${Object.keys(c)}`:i;return s.filter((i,a)=>s.map(r).indexOf(r(i))===a)}function Wf(e,t){let n=Ht(e,t).map(o=>o.to);return new Set(n.length||t.origin?n:e.map(o=>o.at))}function ea(e,t,n){let[o,...s]=Ht(e,t).filter(a=>a.to===n);if(!o)return{selection:mA(e,t,n)};let r=n===t.target;if(o.kind==="place"&&r)return{selection:Ho(t,1)};let i=uA.includes(o.kind)&&!o.exposed&&!t.final;return s.length===0&&!o.airlift&&(r||i)?{selection:t,play:o}:{selection:{...t,target:n,missed:void 0}}}function mr(e,t,n){var a;let o=e.filter(({at:c})=>c===n),s=Hf(e,t,n)&&oa(o,"floe").length>0,i=o.some(c=>c.kind==="move"&&fe(c)!=="back")&&!((a=t.leading)!=null&&a.includes(n))?"explorer":"floe";return{...Ze(t),origin:n,half:s?i:void 0}}function na(e){let t=e.half==="floe"?"explorer":"floe";return{...Ze(e),origin:e.origin,half:t,switched:!0}}function Ho(e,t){return{...e,turned:(e.turned+t+6)%6,missed:void 0}}function Ze({origin:e,turned:t,fixed:n,walkers:o,final:s}){return{origin:n?e:void 0,turned:t,fixed:n,walkers:o,final:s}}function jf({explorers:e,floes:t},n,o,s){var a;let r=e.map((c,f)=>(o+f)%e.length).filter(c=>e[c].includes(n));if(s&&s.seat===void 0)return;let i=r[r.indexOf((a=s==null?void 0:s.seat)!=null?a:-1)+1];return i!==void 0||n in t?{at:n,seat:i}:void 0}function mA(e,t,n){let{origin:o,half:s,fixed:r,missed:i}=t;if(n===o)return s&&!t.switched?na(t):Ze(t);let[a,c]=[n,s==="floe"?"":o].map(u=>Hf(e,t,u));return!r&&(!c||a||n===i)&&(a||e.some(({at:u})=>u===n))?mr(e,t,n):{...t,target:void 0,missed:n}}var Hf=(e,{walkers:t=[]},n="")=>t.includes(n)||e.some(({at:o,kind:s})=>o===n&&s==="move"),oa=(e,t)=>t?e.filter(({kind:n})=>dA.includes(n)===(t==="floe")):e;var[Go,Gf,pA,qf]=[29,30,13,30],Qf=3;function Kf({cost:e={},tolls:t,lacking:n,y:o=0}){let s=["rope","fish"].filter(h=>e[h]);if(s.length===0)return null;let r=s.flatMap(h=>Array(e[h]).fill(h)),i=r.length>Qf,[a,c]=i?[s,Go+Gf]:[r,Go],f=a.length*c<Qf*Go?pA:0,u=f+a.length*c+8,m=4-u/2;return l`
    <g transform="translate(0 ${o}) scale(${f?1.2:1})">
      <g class=${F({price:!0,toll:t,lacking:n})}>
        <rect x=${-u/2} y=${-qf/2} width=${u} height=${qf} rx="11" />
        ${f>0&&l`<path d="M${m+2} 0h8" />`}
        ${a.map((h,p)=>{let $=m+f+p*c;return l`<use
              href="#${h}"
              x=${$+Go/2}
            />${i&&l`<text x=${$+Go+Gf/2} y="8">×${e[h]}</text>`}`})}
      </g>
    </g>
  `}var sa=Kt(49),Yf=["move","flee"];function Xf({board:e,game:t,choices:n,selection:o,preview:s,walking:r,barred:i}){var G,K,Q,E,z,R,N;let{origin:a,target:c,turned:f,fixed:u}=o,m=i?[]:Ht(n,o),h=i?[]:Ve(n,o),p=(G=t.decision)==null?void 0:G.drawn,$=a?[]:n.filter(dr).map(S=>S.at),A=s!=null?s:c&&h.length===1?h[0]:void 0,g=A?[A]:h.filter(({path:S})=>S),y=(K=A==null?void 0:A.to)!=null?K:c,x=hA(m).filter(S=>S!==y),M=a&&(r||u||m.some(({kind:S})=>S==="move")),k=(S,Y)=>l`<${Bt} ...${{board:e,hex:S}}>${Y}<//>`,L=(S,Y=t.floes[S].turned)=>l`<${Et} board=${e} id=${t.floes[S].id} degrees=${Y*60} />`;function V({kind:S,at:Y="",to:$t=""}){return S==="divert"?!ra(t,$t)&&l`<use class="ghost" href="#bear" y="-8" />`:S==="drift"&&Y in t.floes&&l`<g class="ghost">${L(Y)}</g>`}let q=l`<path
    class="peril"
    d=${xe("warning")}
    transform="translate(28 20) scale(1.5)"
  />`;return l`
    ${M&&l`<${ia} board=${e} lit=${i!=null?i:[a,...m.map(({to:S})=>S),...(Q=A==null?void 0:A.exposed)!=null?Q:[]]} />`}
    ${x.map(S=>k(S,l`<polygon class="half-veil" points=${sa} />`))}
    ${[...new Set($)].map(S=>k(S,Gt("ready")))}
    ${m.map(S=>{let Y=x.includes(S.to),$t=F({aim:!0,[fe(S)]:Yf.includes(S.kind),faint:Y,picked:S.to===y,chase:S.kind==="divert"});return k(S.to,l`<g class=${F({receding:Y})}>${V(S)}${Gt($t)}</g>`)})}
    ${(A==null?void 0:A.spin)&&k(A.at,L((E=A.at)!=null?E:"",A.turned))}
    ${k((z=t.decision)==null?void 0:z.at,Gt("danger"))} ${!u&&k(a,Gt("selected"))}
    ${p&&!a&&k(c,l`<${Et} board=${e} id=${p.id} degrees=${f*60} /><${ue} items=${p.items} />${Gt("selected")}`)}
    ${g.map(S=>l`<${De} board=${e} ...${S} look=${S.kind==="divert"?"chase":""} />`)}
    ${A&&l`<${aa} board=${e} way=${A} />`}
    ${$A(m,A).map(S=>l`<g class=${F({receding:x.includes(S.to)})}><${oo} ...${{board:e,game:t,way:S}} /></g>`)}
    ${(A!=null&&A.airlift?[(R=A.to)!=null?R:A.at]:(N=A==null?void 0:A.exposed)!=null?N:[]).map(S=>k(S,q))}
  `}function hA(e){var s;let t=e.filter(({kind:r})=>Yf.includes(r)),n=t.filter(r=>fe(r)==="back");if(n.length===t.length&&((s=n[0])==null?void 0:s.kind)==="flee")return[];let o=e.filter(({kind:r})=>r==="divert").map(({to:r})=>r);return[...new Set(n.map(({to:r})=>r))].filter(r=>!o.includes(r))}var ra=({explorers:e},t)=>e.some(n=>n.includes(t));function Bt({board:e,hex:t,children:n}){return t?l`<g transform=${X(D(e,t))}>${n}</g>`:null}var Gt=e=>l`<polygon class="ring-casing" points=${sa} /><polygon
      class="ring ${e}"
      points=${sa}
    />`;function ia({board:e,lit:t}){let{x:n,y:o,width:s,height:r}=kt(e),i=[...new Set(t)].map((a="")=>`M${Kt(50,D(e,a))}z`);return l`<path class="veil" d="M${n} ${o}h${s}v${r}h${-s}z${i.join("")}" />`}function oo({board:e,game:t,way:{to:n="",cost:o,tolls:s},lacking:r}){var m;let{bear:i=0,...a}=(m=t.items[n])!=null?m:{},c=Object.keys(a).length>0,f=i?25+4*i:c?ra(t,n)?-28:-16:ra(t,n)?24:0,u=(o==null?void 0:o.rope)||(o==null?void 0:o.fish);return l`<${Bt} board=${e} hex=${n}>
    <${Kf} ...${{cost:o,tolls:s,lacking:r,y:f}} />
    ${!!(u&&i&&c)&&l`<g transform="translate(0 -37)"><${ue} items=${a} alone /></g>`}
  <//>`}function aa({board:e,way:{ropes_left:t={},tolls:n={}}}){let o=(s,r,i,a)=>l`<${Bt} ...${{board:e,hex:s}}
      ><g class=${r} transform="translate(${i})"
        ><circle r="15" /><${ue} items=${a} alone /></g
    ><//>`;return[...Object.entries(t).map(([s,r])=>o(s,"left-behind","-25 22",{rope:r})),...Object.entries(n).map(([s,r])=>o(s,"left-behind toll","27 22",{fish:r}))]}function $A(e,t){let n=({cost:r})=>{var i,a;return((i=r==null?void 0:r.rope)!=null?i:0)+((a=r==null?void 0:r.fish)!=null?a:0)},o=e.filter(({kind:r})=>r!=="divert").sort((r,i)=>n(i)-n(r));return[...new Map([...o,...t!=null&&t.to?[t]:[]].map(r=>[r.to,r])).values()].filter(n)}function pr({board:e,game:t,line:n,look:o="advised"}){let s=(f,u)=>l`<${Bt} ...${{board:e,hex:f}}>${u}<//>`,r=n.filter(({kind:f})=>f!=="end");function i({kind:f,at:u="",to:m,spin:h,turned:p}){let $=t.floes[u];if(!$||!["drift","rotate"].includes(f))return null;let A=l`<${Et}
      board=${e}
      id=${$.id}
      degrees=${(p!=null?p:$.turned)*60}
    />`;return f==="drift"?s(m,l`<g class="ghost">${A}</g>`):s(u,l`<g class="turned ${o}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${A}</g
        ><path class="spin" d=${xe(h==="cw"?"cw":"ccw")} transform="scale(1.1)"
      /></g>`)}function a(f){let{at:u,to:m,path:h,gain:p}=f;return h?l`<${De} board=${e} ...${f} look=${o} />`:s(m!=null?m:u,[!p&&Gt(o),p&&l`<g class="gained ${o}" transform="translate(-27 24)"
          ><circle r="16" /><${ue} items=${p} alone
        /></g>`])}function c({at:f,to:u,gain:m},h){let p=r.slice(0,h).filter(g=>!g.gain&&g.at===f).length,[$,A]=m?[-44,8]:[-34+24*p,-24-12*p];return s(f!=null?f:u,l`<g class="order ${o}" transform="translate(${$} ${A})"
        ><g><circle r="14" /><text y="7">${h+1}</text></g></g
      >`)}return l`
    <g class="plan">
      ${r.map(f=>f.kind==="drift"&&i(f))} ${r.map(a)}
      ${r.map(f=>f.kind==="rotate"&&i(f))}
      ${r.map(f=>l`<${aa} board=${e} way=${f} />`)}
      ${r.map(f=>{var u;return Object.keys((u=f.cost)!=null?u:{}).length>0&&f.at&&l`<${oo} ...${{board:e,game:t}} way=${{to:f.at,...f}} />`})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function Vf({board:e,colours:t,steps:n}){return n.map(({kind:o,seat:s=0,at:r,to:i,side:a,path:c})=>{let f=`trail colour-${t[s]}`,u=c!=null?c:r&&(i||a)?[r,i!=null?i:[]].flat():void 0;return u?l`<${De} ...${{board:e,to:i,side:a,look:f}} path=${u} />`:l`<${Bt} board=${e} hex=${o==="take"?void 0:i!=null?i:r}
      >${Gt(f)}<//
    >`})}var Zf={"video/mp4":"AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAXPbW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAfQAABOIAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAApl0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAABOIAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAATiAAAAAAAABAAAAAAIRbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAABAAAACgABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABvG1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAXxzdGJsAAAAuHN0c2QAAAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAAAQAAAAEAAAAUYnRydAAAAAAAAABQAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAKAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAADxzdHN6AAAAAAAAAAAAAAAKAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAADhzdGNvAAAAAAAAAAoAAAYDAAAGNQAABl8AAAaJAAAGsgAABtsAAAcAAAAHKQAAB1IAAAd7AAAChXRyYWsAAABcdGtoZAAAAAMAAAAAAAAAAAAAAAIAAAAAAAE4gAAAAAAAAAAAAAAAAQEAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAACRlZHRzAAAAHGVsc3QAAAAAAAAAAQABOIAAAAQAAAEAAAAAAf1tZGlhAAAAIG1kaGQAAAAAAAAAAAAAAAAAAB9AAAE8gFXEAAAAAAAtaGRscgAAAAAAAAAAc291bgAAAAAAAAAAAAAAAFNvdW5kSGFuZGxlcgAAAAGobWluZgAAABBzbWhkAAAAAAAAAAAAAAAkZGluZgAAABxkcmVmAAAAAAAAAAEAAAAMdXJsIAAAAAEAAAFsc3RibAAAAH5zdHNkAAAAAAAAAAEAAABubXA0YQAAAAAAAAABAAAAAAAAAAAAAQAQAAAAAB9AAAAAAAA2ZXNkcwAAAAADgICAJQACAASAgIAXQBUAAAAAAAPoAAAA/AWAgIAFFYhW5QAGgICAAQIAAAAUYnRydAAAAAAAAAPoAAAA/AAAACBzdHRzAAAAAAAAAAIAAABPAAAEAAAAAAEAAACAAAAAQHN0c2MAAAAAAAAABAAAAAEAAAABAAAAAQAAAAIAAAAIAAAAAQAAAAcAAAAHAAAAAQAAAAgAAAAIAAAAAQAAABRzdHN6AAAAAAAAAAQAAABQAAAAPHN0Y28AAAAAAAAACwAABf8AAAYVAAAGPwAABmkAAAaSAAAGuwAABuQAAAcJAAAHMgAAB1sAAAeEAAAAGnNncGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAAAQAAAFAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhmcmVlAAABrW1kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qAARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmoAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGaoBf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmsAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGa4Bf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZsAFvUBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmyAV9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAH","video/webm":"GkXfo59ChoEBQveBAULygQRC84EIQoKEd2VibUKHgQRChYECGFOAZwEAAAAAAA5VEU2bdLpNu4tTq4QVSalmU6yBoU27i1OrhBZUrmtTrIHGTbuMU6uEElTDZ1OsggGUTbuMU6uEHFO7a1Osgg4/7AEAAAAAAABZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmoCrXsYMPQkBNgIRMYXZmV0GETGF2ZkSJiEDDjAAAAAAAFlSua0DIrgEAAAAAAABO14EBc8WIAAAAAAAAAAGcgQAitZyDdW5kiIEAhoVWX1ZQOIOBASPjg4Q7msoA4JCwgRC6gRCagQJVsIRVuYEBVe6BAOwBAAAAAAAAAgAArgEAAAAAAABo14ECc8WIAAAAAAAAAAKcgQAitZyDdW5kiIEAhoZBX09QVVNWqoNjLqBWu4QExLQAg4ECI+ODhAcnDgDhkZ+BAbWIQL9AAAAAAABiZIEQVe6BAGOik09wdXNIZWFkAQE4AUAfAAAAAAASVMNnQKFzc81jwItjxYgAAAAAAAAAAWfImEWjh0VOQ09ERVJEh4tMYXZjIGxpYnZweGfIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDAwMDAwMDAwAHNzzmPAi2PFiAAAAAAAAAACZ8iZRaOHRU5DT0RFUkSHjExhdmMgbGlib3B1c2fIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDA4MDAwMDAwAB9DtnVGFueBAKOhggAAgBoOAvmOyOHPlL6XHvqCbrACKyzDjNgL1wW2vRDSo6OBAACAEAIAnQEqEAAQAABHCIWFiJmEiAICAAwNYAD+/6tQgKOfggB5gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggDxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggFpgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggHhgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggJZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggLRgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggNJgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggPBgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQPoALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CBDmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBLGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBSmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBaGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBhmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBpGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBwmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CB4GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBB9AAsQEABRCsABgAMD/0DAAAAP72uQCjn4IH+YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IIcYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4II6YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJYYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJ2YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKUYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKyYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILQYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILuYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIELuACxAQAFEKwAGAAwP/QMAAAA/va5AKOfggwxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggypgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg0hgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg2ZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg4RgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg6JgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg8BgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg95gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQ+gALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CD/GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEGmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEOGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEVmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEdGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEkmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEsGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEzmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBE4gAsQEABRCsABgAMD/0DAAAAP72uQAfQ7Z1ReLnghOxo5+CAACAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAHiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAPCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAWiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAeCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAliAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAtCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA0iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA8CAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBA78AsQEABRCsABgAMD/0DAAAAP72uQCjn4IEOIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IEsIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFKIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFoIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGGIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGkIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHCIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHgIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIEHpwCRAQAFEBAUYADA/9AwAAD+/6tQgKOfggf4gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgghwgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggjogBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgglggBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggnYgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggpQgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggrIgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggtAgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQuPALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CC7iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDDCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDKiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDSCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDZiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDhCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDoiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDwCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CD3iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBD3cAsQEABRCsABgAMD/0DAAAAP72uQCjn4IP8IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQaIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQ4IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IRWIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IR0IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISSIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISwIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKgq6GfghM4ABkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0puBL3WihARhhWAcU7trkbuPs4EAt4r3gQHxggI78IEm"};var Jf=["pointerup","touchend","click","keydown","visibilitychange"];function hr(e){let t=()=>{document.hidden||e()};return Jf.forEach(n=>document.addEventListener(n,t,!0)),()=>Jf.forEach(n=>document.removeEventListener(n,t,!0))}var AA=6;function td(e){let t=Dn().awake!=="off"&&e;_(()=>{if(!t)return;let{hold:n,release:o}="wakeLock"in navigator?gA():yA(),s=()=>{n().catch(()=>{})};document.hidden||s();let r=hr(s);return()=>(r(),o())},[t])}function gA(){let e,t=()=>{e==null?void 0:e.then(n=>n.release()).catch(()=>{})};return{release:t,hold:()=>(t(),e=navigator.wakeLock.request("screen"))}}function yA(){let e=document.createElement("video"),t=navigator.vendor.startsWith("Apple");Object.assign(e,{className:"awake",muted:!t,disableRemotePlayback:!0}),e.setAttribute("playsinline",""),e.setAttribute("aria-hidden","true");for(let[n,o]of Object.entries(Zf)){let s=`data:${n};base64,${o}`;e.append(Object.assign(document.createElement("source"),{type:n,src:s}))}return e.ontimeupdate=()=>{document.hidden?e.pause():e.currentTime>AA&&(e.currentTime=0)},"audioSession"in navigator&&Object.assign(Object(navigator.audioSession),{type:"ambient"}),document.body.append(e),{hold:()=>e.play(),release:()=>(e.pause(),e.remove())}}function ed({panels:e,picked:t,onPick:n}){let o=t in e?t:Object.keys(e)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(e).map(([s,{title:r,unread:i=0}])=>l`<button class="plain" aria-pressed=${s===o} onClick=${()=>n(s)}>
              ${r}${i>0&&l`<span class="badge">${i}</span>`}
            </button>`)}
      </div>
      ${Object.entries(e).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==o}>${r}</div>`)}
    </section>
  `}var wA=60;function nd({colour:e}){let t=Array.from({length:wA},(n,o)=>{let[s,r,i]=[1,2,3].map(c=>vt(`${o}`,c)),a={animationDelay:`${r*1.8}s`,animationDuration:`${2.4+i*1.8}s`};return l`<i style=${{left:`${s*100}%`,...a}} />`});return l`<div class="confetti colour-${e}" aria-hidden="true">${t}</div>`}var xA=["cheer","heart","gasp","laugh","bear"],vA=.618;function qo({client:e,table:t}){return xA.map(n=>l`<button
        class="reaction"
        title=${d(`reaction.${n}`)}
        disabled=${!Pn(t,"say")||!e.connected}
        onClick=${()=>e.query({type:"react",table:t.view.code,kind:n})}
      >
        <${Sn} name=${n} label=${d(`reaction.${n}`)} />
      </button>`)}function od({table:{reactions:e,view:t},aside:n}){var s,r;let o=O((r=(s=e[e.length-1])==null?void 0:s.number)!=null?r:0).current;return l`<div class=${n?"floating aside":"floating"} aria-hidden="true">
    ${e.filter(({number:i})=>i>o).map(({kind:i,number:a,seat:c})=>l`<span
            key=${a}
            data-kind=${i}
            style=${{left:`${5+75*(a*vA%1)}%`}}
            >${c!==void 0&&l`<${et} of=${t} seat=${c} />`}<${Sn}
              name=${i}
          /></span>`)}
  </div>`}var se=(e,t,n)=>e.map((o,s)=>{var r;return{...n,hertz:o,at:((r=n.at)!=null?r:0)+s*t}}),[$r,Ar,Qo,En,sd]=[523,659,784,1047,1175],rd={turn:se([Qo,sd],.12,{wave:"sine",seconds:.5,volume:.15}),again:[0,.7].flatMap(e=>se([Qo,En,sd],.12,{wave:"sine",at:e,seconds:.45,volume:.18})),low:se([En,En,En,En],.16,{wave:"square",seconds:.08,volume:.07}),step:se([1500,1100,1400],.14,{wave:"noise",seconds:.09,volume:.5}),ice:[{wave:"noise",hertz:380,to:200,seconds:.35,volume:.5},{wave:"sine",hertz:190,to:120,at:.25,seconds:.14,volume:.15}],rope:[{wave:"noise",hertz:600,to:3e3,seconds:.22,volume:.45},{wave:"triangle",hertz:180,to:290,at:.2,seconds:.3,volume:.25}],swim:[{wave:"noise",hertz:2400,to:500,seconds:.45,volume:.5},...se([320,420,360],.1,{wave:"sine",to:900,at:.15,seconds:.08,volume:.13})],bear:[...se([125,141],0,{wave:"sawtooth",to:62,seconds:.9,volume:.14}),{wave:"noise",hertz:520,to:180,seconds:.8,volume:.7}],airlift:se([200,230,260,290,320,340,320,290,260,230,200,180],.1,{wave:"noise",seconds:.09,volume:1.2}),camp:se([$r,Ar,Qo,En],.09,{wave:"triangle",seconds:.5,volume:.16}),win:[...se([$r,$r,Ar,Qo,Ar],.14,{wave:"triangle",seconds:.25,volume:.2}),...se([$r,Ar,Qo,En],.02,{wave:"triangle",at:.75,seconds:1.6,volume:.13})],stakes:[0,.7].flatMap(e=>se([150,125],.2,{wave:"triangle",to:60,at:e,seconds:.18,volume:.4})),missed:[{wave:"sine",hertz:330,to:440,seconds:.7,volume:.14}],block:se([220,165],.1,{wave:"square",seconds:.16,volume:.07})},_A=.008;function id(e,t){for(let{wave:n,hertz:o,to:s=o,at:r=0,seconds:i,volume:a}of t){let[c,f]=[e.currentTime+r,e.currentTime+r+i],[u,m]=n==="noise"?kA(e,i):bA(e,n),h=e.createGain();m.frequency.setValueAtTime(o,c),m.frequency.exponentialRampToValueAtTime(s,f),h.gain.setValueAtTime(0,c),h.gain.linearRampToValueAtTime(a,c+_A),h.gain.exponentialRampToValueAtTime(a/50,f),m.connect(h),h.connect(e.destination),u.start(c),u.stop(f)}}function bA(e,t){let n=Object.assign(e.createOscillator(),{type:t});return[n,n]}function kA(e,t){let n=e.createBuffer(1,e.sampleRate*t,e.sampleRate),o=n.getChannelData(0);for(let i=0;i<o.length;i++)o[i]=Math.random()*2-1;let s=Object.assign(e.createBufferSource(),{buffer:n}),r=Object.assign(e.createBiquadFilter(),{type:"bandpass"});return s.connect(r),[s,r]}var ad,MA=(ad=window.AudioContext)!=null?ad:Reflect.get(window,"webkitAudioContext"),gr=new EventTarget,_t;function ca(){_t&&String(_t.state)==="interrupted"&&(_t.close(),_t=void 0),_t||(_t=new MA,_t.onstatechange=()=>gr.dispatchEvent(new Event("change")),gr.dispatchEvent(new Event("change"))),_t.resume().catch(()=>{})}hr(ca);function cd(){let[e,t]=w((_t==null?void 0:_t.state)==="running");return _(()=>{let n=()=>t((_t==null?void 0:_t.state)==="running");return n(),gr.addEventListener("change",n),()=>gr.removeEventListener("change",n)},[]),Dn().sound!=="off"&&!e}function ze(e){(_t==null?void 0:_t.state)==="running"&&mt.sound!=="off"&&id(_t,rd[e])}var SA=["missed","block"];function ld(e){var c;let{board:t,view:n,latest:o}=e,[s,r]=[Xe(e),kn(e)],i=((c=n.result)==null?void 0:c.winner)!==void 0;yr(n.code,o,()=>{let f=o[o.length-1];f&&n.game&&!i&&bf(t,n.game,f).forEach(ze)}),yr(n.code,i,()=>i&&ze("win")),yr(n.code,s,()=>s&&SA.includes(s.kind)&&ze(s.kind));let a=(r==null?void 0:r.goal)==="win"&&r.step_count;yr(n.code,a,()=>a&&ze("stakes"))}function yr(e,t,n){let o=O("");_(()=>{o.current===e&&n(),o.current=e},[e,t])}function ud(e){if(!e||H("award",e.kind)===e.kind)return;let{kind:t,count:n,most:o}=e;return{title:d(`award.${t}`),feat:d(`award.${t}.${o?"most":"feat"}`,{count:n})}}var la=[45e3,12e4,24e4],fd=[3e4,1e4],dd=900;function Ko({game:e,seats:t,clocks:n,result:o}){var c;let s=(c=e==null?void 0:e.decision)==null?void 0:c.seat;if(s===void 0||o||n!=null&&n.paused)return;let{kind:r,lent:i,out:a}=t[s];return r==="person"&&!i&&!a?s:void 0}function md(e,t){let[{clocks:n},o]=[e,Ko(e)];if(!n||o===void 0||n.running!==o)return[];let s=n.left[o]-Math.max(t-n.since,0),r=fd.map(i=>s-i).filter(i=>i>dd);return r.length<fd.length?[dd,...r]:r}var EA={turn:[120,80,120],again:[250,100,250,100,250],low:[60,60,60,60,60]},pd=["pointerdown","keydown"];function fa(e,{view:t,role:n}){let o=n.seats.find(r=>{var i,a;return r===((a=(i=t.game)==null?void 0:i.decision)==null?void 0:a.seat)});_(()=>{o!==void 0&&ua("turn")},[o]);let s=o!==void 0&&o===Ko(t);hd(e,t,s,ua),_(()=>{if(!s)return;let r=()=>da(la,()=>ua("again")),i=r(),a=()=>(i(),i=r());return pd.forEach(c=>addEventListener(c,a,!0)),()=>{i(),pd.forEach(c=>removeEventListener(c,a,!0))}},[s,t.revision])}function CM(e,t){let[n,[o,s]]=[Ko(t),w(-1)];return hd(e,t,!0,ze),_(()=>{if(n===void 0)return;let r=da(la.slice(0,1),()=>(ze("again"),s(t.revision)));return()=>(r(),s(-1))},[n,t.revision]),o===t.revision?n:void 0}function hd(e,t,n,o){var s;_(()=>da(n?md(t,e.now()):[],()=>o("low")),[n,Ko(t),(s=t.clocks)==null?void 0:s.running])}function da(e,t){let n=e.map(o=>setTimeout(t,o));return()=>n.forEach(clearTimeout)}function ua(e){var t,n;ze(e),(t=navigator.userActivation)!=null&&t.hasBeenActive&&((n=navigator.vibrate)==null||n.call(navigator,EA[e]))}var $d=12,CA=9,IA=38;function ha({table:e,rewind:t}){var m,h,p;let{board:n,view:o,role:s,story:r}=e,[i,a]=[Xe(e,t),t==null?void 0:t.past],c=(m=a==null?void 0:a.game)!=null?m:o.game;if(!c)return null;let f=a||s.seats.length>0?void 0:kn(e),u=a||(h=o.result)==null?void 0:h.winner;return l`<g class="stage">
    ${u!==void 0&&l`<${BA} board=${n} journeys=${r.journeys} colour=${o.colours[u]} />`}
    ${(f==null?void 0:f.goal)==="win"&&gd(n,c,f.seat).map($=>l`<g transform=${X($)}><circle class="beacon" r="44" /></g>`)}
    ${!i&&(f==null?void 0:f.step_count)===o.step_count&&l`<${Ad} board=${n} way=${(p=f.way)!=null?p:[]} />`}
    ${i&&l`<g
        key=${`${i.kind} ${i.step_count}`}
        class="moment colour-${o.colours[i.seat]}"
        data-kind=${i.kind}
        >${LA(n,c,i)}</g
      >`}
  </g>`}function BA({board:e,journeys:t,colour:n}){return t.map((o,s)=>{let r=(s-1)*CA,i=o.map(c=>D(e,c)).map(({x:c,y:f})=>({x:c+r/2,y:f+r})),a=it(OA(i));return l`<g class="journey colour-${n}" style=${{"--order":s}}>
      ${["casing","halo","ink"].map(c=>l`<polyline class=${c} points=${a} pathLength="1" />`)}
      ${$a(i[0],s+1)}
    </g>`})}function OA(e){let[t,n=t]=e.slice(-2),o=IA/(Math.hypot(n.x-t.x,n.y-t.y)||1),s={x:n.x+(t.x-n.x)*o,y:n.y+(t.y-n.y)*o};return[...e.slice(0,-1),s]}function LA(e,t,{kind:n,seat:o,rival:s=o,path:r=[],way:i=[]}){let a=r.map(m=>D(e,m)),[c,f]=[a[0],a[a.length-1]],u=m=>l`<polyline class="streak ${m}" points=${it(a)} />`;switch(n){case"win":case"camp":return[u("gold"),Cn(f,"gold"),n==="win"&&wr(f,"cup")];case"bear":return[u("alarm"),Cn(f,"alarm"),ma(c,f,"bear")];case"chase":case"chase_over":return[u("alarm"),Cn(f,"alarm"),a.map(({x:m,y:h},p)=>$a({x:m-32,y:h-32},p+1))];case"flight":return[u("alarm"),Cn(f,"foam"),wr(c,"paw")];case"airlift":return[u("air"),Cn(c,"alarm"),ma(c,f,"helicopter")];case"ride":return[u("foam"),Cn(f,"foam"),ma(c,f,"wave")];case"block":return gd(e,t,s).slice(0,1).map(m=>[Cn(m,"alarm"),wr(m,"barrier")]);case"lead":return t.explorers[o].map(m=>wr(D(e,m),"crown"));case"missed":return l`<${Ad} board=${e} way=${i} />`}}function Ad({board:e,way:t}){let n=t.map(({at:o,to:s})=>o!=null?o:s);return t.map(({at:o,to:s,path:r},i)=>{let a=(r!=null?r:[o!=null?o:[],s!=null?s:[]].flat()).map(h=>D(e,h));if(a.length===0)return null;let[c,[{x:f,y:u}]]=[it(a),a],m=n.slice(0,i).filter(h=>h===n[i]).length;return l`<g class="way">
      <polyline class="casing" points=${c} /><polyline points=${c} />
      <circle r="36" transform=${X(a[a.length-1])} />
      ${t.length>1&&$a({x:f-30+34*m,y:u-30},i+1)}
    </g>`})}var gd=(e,t,n)=>t.explorers[n].filter(o=>e.hexes[o].kind!=="camp").map(o=>D(e,o)).sort((o,s)=>o.x-s.x),$a=(e,t)=>l`<g transform=${X(e)}
    ><g class="numeral"><circle r="14" /><text y="6">${t}</text></g></g
  >`,Cn=(e,t)=>l`<g transform=${X(e)}
    ><g class="burst ${t}">
      <circle r="44" />
      ${Array.from({length:$d},(n,o)=>l`<path d="M0-54v-${o%2?10:20}" transform="rotate(${o*360/$d})" />`)}
    </g></g
  >`,pa=({x:e,y:t})=>({x:e,y:t-44}),wr=(e,t)=>l`<g transform="${X(pa(e))} scale(0.75)"
    ><g class="popping"><${ar} name=${t} /></g
  ></g>`,ma=(e,t,n)=>l`<g
    class="travelling"
    style=${{"--from":Se(pa(e)),transform:Se(pa(t))}}
    ><g transform="scale(${t.x>e.x?-.9:.9} 0.9)"><${ar} name=${n} /></g
  ></g>`;var yd=()=>cd()&&l`<${ct} glyph="silence" label=${d("broadcast.sound")} onClick=${ca} />`;function Aa({client:e,table:t}){let[n,o]=w(!1),s=Ae(t).length>0&&e.may("advise");return l`
    ${!t.view.result&&l`<${yd} />`}
    ${Pn(t,"say")&&!s&&l`<${ct} glyph="heart" label=${d("reaction.send")} onClick=${()=>o(!0)} />`}
    ${n&&l`<${TA} ...${{client:e,table:t}} close=${()=>o(!1)} />`}
  `}function TA({client:e,table:t,close:n}){let o=O(null);return _(()=>{var c;let s=document.activeElement,r=o.current;(c=r==null?void 0:r.querySelector("button"))==null||c.focus();let i=({target:f})=>(r==null?void 0:r.contains(f))||n(),a=["pointerdown","focusin"];return a.forEach(f=>addEventListener(f,i,!0)),()=>{a.forEach(f=>removeEventListener(f,i,!0)),r!=null&&r.contains(document.activeElement)&&(s==null||s.focus())}},[]),l`<div
    ref=${o}
    class="reaction-tray"
    role="group"
    aria-label=${d("reaction.send")}
    onKeyDown=${({key:s})=>s==="Escape"&&n()}
  >
    <${qo} ...${{client:e,table:t}} />
    <${ct} glyph="close" label=${d("common.close")} onClick=${n} />
  </div>`}function wd({client:e,table:t,rewind:n}){var g;let{view:o,role:s}=t;Sf(e,t),ld(t);let r=Xe(t,n),[i,a]=[s.seats.length>0,(g=o.result)==null?void 0:g.winner],c=r&&o.result&&!n.past,f=s.seats.length===1&&s.seats[0]===a;function u(){var x;if(c)return{...no(t),...f&&{text:d("ending.you_won")}};if(n.past)return r&&Mn(o,r);let y=(x=kn(t))==null?void 0:x.goal;return r||y==="win"||y&&!i?no(t):void 0}let m=t.story.awards.map(ud),h=s.seats.length===1&&m[s.seats[0]],p=(y,x)=>{var M;return{...y,player:void 0,note:(M=m[xn(o)[x]])==null?void 0:M.title}},$=u(),A=c&&a!==void 0&&(f||s.seats.length!==1);return l`
    <div class="banner" aria-hidden="true">
      ${($==null?void 0:$.text)&&$.kind!=="hope"&&l`<${Wo} key=${$.text} ...${{view:o,caption:$}} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${$==null?void 0:$.text}</p>
    <div class="over-the-page">
      <${od} table=${t} aside=${i&&!o.result} />
      ${c&&xn(o).length>0&&l`<div class=${F({ceremony:!0,ours:f})} aria-hidden="true">
          <h2><bdi>${$==null?void 0:$.text}</bdi></h2>
          ${h&&l`<p class="own-award"><strong>${d("award.yours",h)}</strong> ${h.feat}</p>`}
          <${cr} rows=${lr(o).map(p)} />
        </div>`}
      ${A&&l`<${nd} colour=${o.colours[a]} />`}
    </div>
  `}var NA=["opens","prepares"];function xd(e,{view:t,steps:n},o,s){var h,p,$;let[r,i]=w(null),a=((h=r==null?void 0:r.answer)==null?void 0:h.type)==="advice"?r.answer:void 0,c=o-((p=r==null?void 0:r.count)!=null?p:0),f=a&&c>0&&c<a.steps.length&&n.slice(o-c,o).every(({step:A},g)=>A===a.steps[g].step),u=r&&r.undos===t.undos&&(c===0||f);async function m(){let A={count:o,undos:t.undos};i(A);let g=await e.query({type:"advise",table:t.code,step_count:o});i(y=>y===A?{...A,answer:g}:y)}return _(()=>{r&&!u&&i(null)},[r,u]),_(()=>{s&&m()},[s&&o]),{ask:m,asked:!!u,answer:u?r.answer:void 0,done:c,line:u&&(($=a==null?void 0:a.choices)==null?void 0:$.slice(c))||[]}}function xr({table:{board:e,view:t},game:n,advice:{ask:o,asked:s,answer:r,done:i},label:a}){let c=O(null);_(()=>{var u;r&&((u=c.current)==null?void 0:u.scrollIntoView({block:"nearest"}))},[r]);function f(){if((r==null?void 0:r.type)==="refused")return At(r);if((r==null?void 0:r.type)!=="advice")return d("study.thinking");let u=r.steps.slice(i).map(m=>{var h,p;return nu(e,m,(p=(h=n.decision)==null?void 0:h.drawn)==null?void 0:p.id)});return l`${d("study.advice",{steps:u.join(d("list.clause"))})}${" "}<strong
        >${DA(t,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${f()}</p>`:l`<button onClick=${o}>${a}</button>`}function DA({seats:e},t=[]){let n=t.filter(({kind:o})=>H("merit",o)!==o).map(({kind:o,to:s,seat:r=0,items:i})=>d(`merit.${o}${NA.includes(o)&&!i?".free":""}`,{to:s,name:I(e[r]),items:Rt(i!=null?i:{})}));return n.length?d("coach.why",{merits:n.join(d("coach.and"))}):d("coach.no_merit")}var vr=(e,t)=>Math.max(e.filter(n=>n.step_count<=t).length-1,0),so=(e,t)=>e.slice(0,t+1).filter(({seat:n})=>n!==void 0).length,_r=(e,{percents:t=[]})=>dt(t.map((n,o)=>`${I(e.seats[o])} ${n}%`));var[ga,In,vd,ya,wa]=[300,84,30,9,14],zA=7;function _d({view:e,analysis:{standings:t,turning_points:n},count:o,onPick:s}){var $;let r=t.length-1,i=A=>A/(r||1)*ga,a=A=>(1-A)*In,c=vr(t,o),f=i(1),u=($=[1,2,5,10,20,50,100].find(A=>r/A<=zA))!=null?$:100,m=t.flatMap(({seat:A},g)=>A!==void 0&&so(t,g)%u===0?g:[]);function h(A){var k;let g=t.map(L=>L.step_count),[y,x]=[g.filter(L=>L<o).pop(),g.find(L=>L>o)],M={ArrowLeft:y,ArrowDown:y,ArrowRight:x,ArrowUp:x,Home:g[0],End:g[r]};A.key in M&&(A.preventDefault(),s((k=M[A.key])!=null?k:o))}let p=A=>l`
    <g class="colour-${e.colours[A]}">
      <polyline
        points=${t.map(({chances:g},y)=>`${i(y)},${a(g[A])}`).join(" ")}
      />
      <use
        href="#${zt(e,A)}"
        transform="translate(${i(c)} ${a(t[c].chances[A])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-vd} ${-ya} ${ga+vd+ya} ${In+ya+wa}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${d("study.after",{turn:so(t,c)})}: ${_r(e,t[c])}"
      onKeyDown=${h}
      aria-label=${d("study.chart")}
    >
      ${t.map(({step_count:A,seat:g},y)=>g!==void 0&&n.includes(A)&&l`<rect class="turning" x=${i(y-1)} width=${f} height=${In} />`)}
      ${[0,.5,1].map(A=>l`<path class="level" d="M0 ${a(A)}H${ga}" /><text x="-6" y=${a(A)+3}>${A*100}%</text>`)}
      <text x="-6" y=${In+wa-2}>${d("study.turn")}</text>
      ${m.map(A=>l`<text class="tick" x=${i(A)} y=${In+wa-2}>${so(t,A)}</text>`)}
      <path class="now" d="M${i(c)} 0V${In}" />
      ${e.seats.map((A,g)=>p(g))}
      ${t.map(({step_count:A},g)=>l`<rect class="target" x=${i(g)-f/2} width=${f} height=${In} onClick=${()=>s(A)} />`)}
    </svg>
    <ul class="legend">
      ${e.seats.map((A,g)=>{var y;return l`<li><${et} of=${e} seat=${g} /><bdi>${I(A)}</bdi>${(y=t[c].percents)==null?void 0:y[g]}%</li>`})}
    </ul>
  `}function bd(e,{view:t}){var i,a;let[n,o]=w(null),s=!!e.may("analyse"),r=t.seats.filter(c=>c.out).length;return _(()=>{var c;!s||(c=t.game)!=null&&c.setup||e.query({type:"analyse",table:t.code}).then(f=>f.type==="analysis"&&o(f))},[s,(i=t.game)==null?void 0:i.turn,(a=t.game)==null?void 0:a.setup,t.status,r,e.state.server]),s&&(n!=null&&n.standings.length)?n:null}function kd({view:e,analysis:{standings:t},count:n}){var r;let o=t[vr(t,n)];if(e.result&&n===e.step_count&&e.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${d("study.chances")}: ${_r(e,o)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${d("study.chances")}>
      ${(r=o.percents)==null?void 0:r.map((i,a)=>l`<span class="colour-${e.colours[a]}" style=${{flexGrow:i}}
            ><span><${et} of=${e} seat=${a} />${i}%</span></span
          >`)}
    </div>
  `}function xa({standings:e,turning_points:t}){return t.map(n=>{var u;let o=e.findIndex(m=>m.step_count===n&&m.seat!==void 0),[s,{percents:r=[],seat:i=0,swung:a=i}]=[e[o-1],e[o]],[c,f]=[(u=s.percents)==null?void 0:u[a],r[a]];return{start:s.step_count,turn:so(e,o),seat:i,swung:a,from:c,to:f}})}function Md({view:e,analysis:t,count:n,onStep:o,onPick:s}){let r=xa(t).map(({start:i,turn:a,seat:c,swung:f,from:u,to:m})=>{let[h,p]=[I(e.seats[c]),I(e.seats[f])],$={turn:a,player:h,name:p,before:`${u}%`,after:`${m}%`};return l`
      <li key=${i}>
        <button class="plain" onClick=${()=>s(i)}>
          <${et}
            of=${e}
            seat=${c}
          />${d(c===f?"study.swing":"study.swing.other",$)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${d("study.title")}>
      <${_d} ...${{view:e,analysis:t,count:n}} onPick=${o} />
      ${r.length>0&&l`<h3>${d("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}function ro({key:e,code:t}){return/^[a-z]$/i.test(e)?e.toLowerCase():e.length===1&&e>"ɏ"&&/^Key[A-Z]$/.test(t)?t[3].toLowerCase():e}var RA={win:"star tent me",home:"tent west me",bear:"rival west bear",shoo:"west bear me",flee:"west me bear",walk_west:"floe west me",climb_west:"west rope me",swim_west:"floe west swimmer",island:"crag west me",set_out:"west me hut",lead:"west west me",catch_up:"me west me",ride_west:"west rider",ride_east:"rider east",ride_north:"north rider",ride_south:"south rider",sidestep:"north me south",step_back:"me east",fish:"fish fish me",stock:"loot plus me",block:"jag rival",draw:"plus floe",pave:"floe floe me",wait:"clock me",place_north:"north floe",place_middle:"east floe west",place_south:"south floe",place_west:"tent floe",place_east:"floe hut",start_north:"north me hut",start_middle:"me hut",start_south:"south me hut",fly_north:"north hut bear",fly_middle:"east hut bear",fly_south:"south hut bear"},Sd=["north","east","south","west"],PA={bear:.85,tent:.85,hut:.9,crag:.75},UA=42;function Ed({view:e,seat:t,suggestion:{idea:n,choices:o}}){var c;let s=(f,u,m=0)=>l`<use href="#${f}" transform="translate(0 ${m}) scale(${u})" />`,r=zt(e,t);function i(f){var u,m,h,p;switch(f){case"me":return s(r,.9,4);case"rival":return s(zt(e,(u=n.seat)!=null?u:t),.9,4);case"rider":return[s("floe",1.7,5),s(r,.75,0)];case"swimmer":return[s(r,.9,7),l`<path class="wave" d="M-21 8q5-7 10 0t11 0 11 0 10 0v17h-42z" />`];case"jag":return[s("floe",1.4),l`<path class="jag" d="M8-20l8 6-7 7 9 7-9 7 7 7-8 6" />`];case"loot":return s(Object.keys((h=(m=o.find(({gain:$})=>$))==null?void 0:m.gain)!=null?h:{})[0],1.4);case"star":return l`<path class="star" d="M0-19 5-6l14 1L8 4l4 14L0 10l-12 8 4-14-11-9 14-1z" />`;case"plus":return l`<path class="sign" d="M-9 0H9M0-9V9" />`;case"clock":return l`<path class="sign" d=${xe("clock")} transform="scale(1.5)" />`;default:return Sd.includes(f)?l`<path
          class="sign"
          d=${xe("arrow")}
          transform="rotate(${90*Sd.indexOf(f)}) scale(1.4)"
        />`:s(f,(p=PA[f])!=null?p:1.35,f==="tent"?5:0)}}let a=((c=RA[n.kind])!=null?c:"me").split(" ");return l`
    <svg class="idea-picture" viewBox="-70 -26 140 52" aria-hidden="true">
      ${a.map((f,u)=>l`<g transform="translate(${UA*(u-(a.length-1)/2)} 0)">${i(f)}</g>`)}
    </svg>
  `}var Cd=(e,{seats:t},{kind:n,seat:o=0})=>d(`${e}.${n}`,{name:I(t[o])}),br=(e,{idea:t})=>Cd("idea",e,t);function Id(e,{deeds:t,choices:n}){let o=t.filter(({kind:c})=>c!=="end"||t.length===1).map(c=>Cd("deed",e,c)),[s,r]=[o.slice(0,-1).join(d("guide.comma")),o[o.length-1]],i=c=>n.reduce((f,{cost:u})=>{var m;return f+((m=u==null?void 0:u[c])!=null?m:0)},0),a=["rope","fish"].map(c=>[c,i(c)]).filter(([,c])=>c);return[d(s?"guide.story":"guide.story.short",{first:s,last:r}),a.length>0&&d("guide.cost",{items:Rt(Object.fromEntries(a))}),n.some(({airlift:c})=>c)&&d("guide.airlift")].filter(Boolean).join(" ")}var Bd=(e,t)=>dt(t.map(n=>br(e,n)));var FA=["move","flee","station","airlift"];function Od(e,t){let{table:n,guide:o}=e,{active:s,shown:r,suggestions:i,playing:a}=o;if(!n.role.seats.some(f=>n.view.seats[f].guide))return{};let c=s&&l`<${WA} ...${e} />`;if(!r){let f=i&&d("guide.offered",{ideas:Bd(n.view,i)}),u=d(t&&!e.game.setup?"guide.pick.first":"guide.pick"),m=f&&l`${u} <span class="unseen">${f}</span>`;return{guide:{cards:c,invitation:m}}}return{guide:{cards:c},choices:[],newcomer:void 0,words:[d("guide.shown",{idea:br(n.view,r)}),Id(n.view,r)],marks:()=>!a&&l`<${HA} ...${e} suggestion=${r} />`,row:l`
      <button class="primary" disabled=${a} onClick=${o.play}>
        <span class="face"><${j} name="play" /> ${d("guide.play")}</span>
      </button>
      <button class="plain" disabled=${a} onClick=${()=>o.pick()}>
        ${d("guide.by_hand")}
      </button>
    `}}function WA({table:{view:e},game:t,guide:n}){var c;let{suggestions:o,shown:s,playing:r}=n;jA(n);function i(f,u){var p,$;let[m,h]=[br(e,f),f===s];return l`
      <button
        key=${u}
        class=${F({idea:!0,shown:h})}
        data-idea=${f.idea.kind}
        aria-label=${h?d("guide.play.named",{idea:m}):m}
        aria-keyshortcuts=${u+1}
        disabled=${r}
        onClick=${()=>n.press(f)}
      >
        <${Ed} ...${{view:e,suggestion:f}} seat=${($=(p=t.decision)==null?void 0:p.seat)!=null?$:t.turn} />
        <span class="idea-title">${m}</span>
        ${h&&!r&&l`<span class="idea-play"><${j} name="play" /></span>`}
      </button>
    `}let a=n.failed?l`<button onClick=${n.ask}>${d("guide.failed")}</button>`:l`<p>${d("guide.thinking")}</p>`;return l`
    <div class="ideas" role="group" aria-label=${d("guide.label")}>
      ${(c=o==null?void 0:o.map(i))!=null?c:a}
    </div>
  `}function jA({suggestions:e,shown:t,pick:n,press:o}){st(()=>{let s=({target:a},c=".hex")=>a instanceof Element&&a.closest(c);function r(a){if(a.repeat||a.ctrlKey||a.metaKey||a.altKey||s(a,"input")||document.querySelector("dialog"))return;let f=ro(a),u=e==null?void 0:e[Number(f)-1];u?o(u):t&&(f==="Escape"||f.startsWith("Arrow")&&s(a))&&n()}let i=a=>t&&s(a)&&n();return addEventListener("keydown",r,!0),addEventListener("pointerdown",i,!0),()=>{removeEventListener("keydown",r,!0),removeEventListener("pointerdown",i,!0)}})}function HA({table:{board:e,view:t},game:n,suggestion:{choices:o,deeds:s}}){var p,$,A;let{drawn:r,seat:i=0}=(p=n.decision)!=null?p:{},a=o.find(({kind:g})=>g==="place"),c=o.filter(({kind:g},y)=>FA.includes(g)||s[y].kind.startsWith("ride")),f=c.filter(({to:g},y)=>!c.slice(y+1).some(({at:x})=>x===g)),u=o.filter(({kind:g})=>g==="divert").pop(),m=o.map(g=>({...g,cost:void 0})),h=o.flatMap(({at:g,to:y,path:x=[]})=>[g,y,...x]).filter(Boolean);return l`
    ${h.length>0&&!(($=n.decision)!=null&&$.at)&&l`<${ia} ...${{board:e,lit:h}} />`}
    ${r&&l`<${Bt} board=${e} hex=${a==null?void 0:a.to}>
        <${Et} board=${e} id=${r.id} degrees=${((A=a==null?void 0:a.turned)!=null?A:0)*60} />
        <${ue} items=${r.items} />
      <//>`}
    ${f.map(({to:g})=>l`<${Bt} board=${e} hex=${g}><use class="arriving" href="#${zt(t,i)}" /><//>`)}
    <${Bt} board=${e} hex=${u==null?void 0:u.to}><use class="arriving" href="#bear" y="10" /><//>
    <${pr} ...${{board:e,game:n}} line=${m} />
  `}var GA=600;function Ld(e,t,n){var A,g;let{code:o,revision:s,seats:r,clocks:i}=t.view,[a,c]=w({revision:-1}),u=n!==void 0&&!!r[n].guide&&Ae(t).some(({kind:y})=>y!=="end"),m=a.playing||u&&a.revision===s?a:{revision:s};async function h(){let y={revision:s};c(y);let x=await e.query({type:"suggest",table:o,revision:s});c(M=>M===y?{revision:s,answer:x}:M)}_(()=>{u&&!a.playing&&h()},[u,s,a.playing]);async function p(){var y;if(!(!m.shown||m.playing||e.state.pending)){c({...m,playing:!0});for(let[x,{step:M,kind:k}]of m.shown.choices.entries())if(x>0&&k!=="end"&&!i&&await qA(),!(((y=e.state.table)==null?void 0:y.view.code)===o)||!await e.decide({revision:s+x},M))break;c({revision:-1})}}let $=y=>m.playing||c({...m,shown:y});return{active:u||!!m.playing,suggestions:((A=m.answer)==null?void 0:A.type)==="suggestions"?m.answer.suggestions:void 0,failed:((g=m.answer)==null?void 0:g.type)==="refused"&&m.answer.code!=="stale",shown:m.shown,playing:!!m.playing,ask:h,pick:$,play:p,press:y=>y===m.shown?p():$(y)}}var qA=()=>new Promise(e=>setTimeout(e,GA));var QA=600;function Td({table:{steps:e,view:t},seen:n,shown:o,onPick:s}){let r=Qt(()=>{let i=Math.max(e.length-QA,yn(t,e));return e.slice(i).map((a,c)=>({played:a,count:i+c+1})).filter(({played:a})=>_e(a)).reverse().map(({played:a,count:c})=>{var u;let f=(u=a.seat)!=null?u:0;return l`
          <li
            key=${c}
            class=${F({news:c>n,ahead:c>o})}
            onClick=${s&&(()=>s(c))}
          >
            <${et} of=${t} seat=${f} />
            <span><bdi>${wn(t,a,c)}</bdi> ${to(a)}</span>
          </li>
        `})},[e,n,o,t.seats,mt.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${d("table.moves.label")}>
    ${r} ${t.options.quick_start&&l`<li class="quiet">${d("step.quick_start")}</li>`}
  </ol>`}var KA=900,[YA,XA]=[1600,2600];function Nd(e,{view:t,steps:n}){let[o,s]=w(1/0),[r,i]=w(null),[a,c]=w(!1),[f,u]=w(null),m=o>=t.step_count,h=Math.min(o,t.step_count),p=y=>s(y<t.step_count?y:1/0);function $(y,x){let M=y;for(;M>0&&n[M-1]&&!_e(n[M-1]);)M+=x;return Math.max(M,0)}let A=()=>Math.max($(h+1,1),yn(t,n)),g=()=>$($(h,-1)-1,-1);return _(()=>{if(m&&(o<1/0||r)&&(s(1/0),i(null),c(!1)),m)return;let y=!0;return e.query({type:"look_back",table:t.code,step_count:h}).then(x=>y&&x.type==="past"&&i(x)),()=>{y=!1}},[m||h,t.undos]),_(()=>{if(!a||m||(r==null?void 0:r.step_count)!==h)return;let y=f&&A()>f.to,x=y?XA:h===(f==null?void 0:f.from)?YA:KA,M=setTimeout(()=>p(y?1/0:A()),x);return()=>clearTimeout(M)},[a,o,r]),{past:m?null:r,live:m,count:h,playing:a,later:A,earlier:g,go:(y,x=!1)=>(p(y),c(x),u(null)),replay:(y,x)=>(p(y),c(!0),u({from:y,to:x}))}}function Dd({rewind:{live:e,count:t,playing:n,later:o,earlier:s,go:r},total:i,from:a}){return l`
    <div class="rewind">
      <${ct} glyph="back" label=${d("rewind.back")} onClick=${()=>r(s())} />
      <${ct}
        glyph=${n?"pause":"play"}
        label=${d(n?"rewind.pause":"rewind.play")}
        onClick=${()=>r(e?a:t,!n)}
      />
      <input
        type="range"
        min="0"
        max=${i}
        value=${t}
        aria-label=${d("rewind.slider")}
        onInput=${ne(c=>r(Number(c)))}
      />
      <${ct}
        glyph="next"
        label=${d("rewind.next")}
        disabled=${e}
        onClick=${()=>r(o())}
      />
    </div>
  `}function kr(e,t,n,o){let s=va(t.width/n,e.width/3,e.width),r=s*e.height/e.width,i=t.x+(t.width-s)*o.x;return ba(e,{x:i,y:t.y+(t.height-r)*o.y,width:s,height:r})}function zd(e,t,n){let[o,s]=[t.x-n.x*t.width,t.y-n.y*t.height];return ba(e,{...t,x:o,y:s})}function _a(e,t,{x:n,y:o}){return ba(e,{...t,x:n-t.width/2,y:o-t.height/2})}function ba(e,t){return{...t,x:va(t.x,e.x,e.x+e.width-t.width),y:va(t.y,e.y,e.y+e.height-t.height)}}var va=(e,t,n)=>Math.min(Math.max(e,t),n);var Sa=8,VA={x:.5,y:.5};function Pd(e){let[t,n]=w(e),o=O({points:new Map,dragged:!1}).current,s=t.width<e.width;function r(c){var p;let[f,u]=[o.points.get(c.pointerId),ka(c)],m=(p=[...o.points].find(([$])=>$!==c.pointerId))==null?void 0:p[1];if(!f||!(m||s)||!o.dragged&&!m&&Ma(f,u)<Sa)return;o.dragged=!0,o.points.set(c.pointerId,u);let h=c.currentTarget.getBoundingClientRect();if(m){let $=Ma(u,m)/Math.max(Ma(f,m),1);n(A=>kr(e,A,$,Rd(h,m)))}else{let $={x:(u.x-f.x)/h.width,y:(u.y-f.y)/h.height};n(A=>zd(e,A,$))}}let i=c=>o.points.delete(c.pointerId);return{sight:t,close:s,handlers:{onPointerMove:r,onPointerUp:i,onPointerCancel:i,onPointerLeave:i,onPointerDown(c){o.points.size===0&&(o.dragged=!1),o.points.set(c.pointerId,ka(c))},onClickCapture(c){o.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let f=Rd(c.currentTarget.getBoundingClientRect(),ka(c));n(u=>kr(e,u,Math.exp(-c.deltaY/300),f))}},look:c=>n(f=>_a(e,f,c)),showAll:()=>n(e),toggle:c=>n(s?e:_a(e,kr(e,e,2,VA),c))}}var ka=e=>({x:e.clientX,y:e.clientY}),Ma=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),Rd=(e,{x:t,y:n})=>({x:(t-e.x)/e.width,y:(n-e.y)/e.height});var Ud=["keydown","contextmenu","blur"];function Fd(e,t,n,{canLift:o,onLift:s,onPoint:r,onDrop:i}){let[a,c]=w(void 0),f=O(null),u=O(void 0),m=O(!1);function h({clientX:A,clientY:g,currentTarget:y}){let x=y.getBoundingClientRect(),M=t.width/x.width;return{x:t.x+(A-x.x)*M,y:t.y+(g-x.y)*M}}function p(){var A;(A=u.current)!=null&&A.over&&r(),u.current=void 0,c(void 0)}return st(()=>{if(!a)return;let A=()=>(u.current=void 0,c(void 0)),g=y=>y instanceof KeyboardEvent&&y.key!=="Escape"||A();return Ud.forEach(y=>addEventListener(y,g)),()=>(Ud.forEach(y=>removeEventListener(y,g)),A())},[a,n]),{carried:a,piece:f,handlers:{onPointerDown(A){p(),m.current=!1;let g=Zr(e,h(A));A.isPrimary&&!A.button&&o(g)&&(u.current={down:A,from:g})},onPointerMove(A){var V;if(!u.current)return;if(!A.buttons)return p();A.stopPropagation();let{down:g,from:y,over:x}=u.current,M=Math.hypot(A.clientX-g.clientX,A.clientY-g.clientY);if(!x&&M<Sa)return;let k=h(A),L=u.current.over=Zr(e,k);(V=f.current)==null||V.setAttribute("transform",X(k)),x?L!==x&&r(L,!0):(A.currentTarget.setPointerCapture(A.pointerId),m.current=!0,c(y),s(y))},onPointerUp(A){let[{from:g="",over:y=""}={},{x,y:M}]=[u.current,h(A)],k=x>t.x&&x<t.x+t.width&&M>t.y&&M<t.y+t.height;p(),y&&y!==g&&k&&i(g,y)},onPointerCancel:p,onClickCapture(A){m.current&&A.detail&&A.stopPropagation()}}}}function Wd({board:e,game:t,choices:n,picker:{selection:o,preview:s,walking:r,leads:i=[]}}){var c;if(!o.origin)return[...new Set(o.leading)].map(f=>{var p;let u=i.find(({at:$})=>$===f),{spin:m,side:h="N"}=(p=n.find(({step:$})=>$===(u==null?void 0:u.step)))!=null?p:{};return l`<${Bt} ...${{board:e,hex:f}}
        >${Gt("lead")}<g class="sign" transform="translate(-30 -32) scale(1.15)"
          ><circle r="16" /><path
            d=${xe(m==="cw"||m==="ccw"?m:"arrow")}
            transform="rotate(${Mt(h)})" /></g
      ><//>`});let a=(c=i.find(({at:f,step:u})=>s?u===s.step:f===o.origin))==null?void 0:c.move;return!a||r?null:l`
    <${Bt} board=${e} hex=${a.to}>${Gt("opened")}<//>
    <${De} board=${e} ...${a} look="opened" />
    <${oo} ...${{board:e,game:t,way:a}} />
  `}function jd({board:e,game:t,hex:n,why:o}){var m;let{way:s,crossing:r,ropes:i,fish:a}=typeof o=="object"?o.args:ZA,[c,f]=((m=r==null?void 0:r.split(" "))!=null?m:[n,n]).map(h=>D(e,h)),u=xe("close");return l`
    ${s&&l`<${De} board=${e} path=${s.split(" ")} to=${n} look="barred" />`}
    ${s&&l`<${oo} ...${{board:e,game:t}} way=${{to:n,cost:{rope:i,fish:a}}} lacking />`}
    <g class="missed" transform=${X({x:(c.x+f.x)/2,y:(c.y+f.y)/2})}>
      <circle r="14" /><path d=${u} transform="scale(0.8)" />
    </g>
  `}var ZA={};var Hd={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},JA={n:1,p:-1};function Gd(e,t,n,o){var a;if(o in Hd){let[c,f]=Hd[o],u=String.fromCharCode(n.charCodeAt(0)+c)+(Number(n.slice(1))+f);return e.includes(u)?u:n}let s=JA[o];if(!s)return;let r=s>0?e:[...e].reverse(),i=r.indexOf(n)+1;return(a=[...r.slice(i),...r.slice(0,i)].find(c=>t.has(c)))!=null?a:n}var tg=Kt(50);function qd({board:e,view:t,game:n,latest:o,choices:s,picker:r,camera:i,own:a,children:c}){let{selection:f,preview:u,look:m,why:h}=r,p=Object.keys(e.hexes),[$,A]=w(p[Math.floor(p.length/2)]),g=O(null),y=m?{choices:r.ways,selection:{origin:m.at,target:m.target,turned:0}}:{choices:s,selection:f},x=Wf(y.choices,y.selection),M=Ht(y.choices,y.selection),{carried:k,piece:L,handlers:V}=Fd(e,i.sight,t.revision,r),[q,G]=eg(),K=i.sight.width/i.sight.height;if(!G)return l`<div ref=${q} class="board-area" style=${{"--shape":K}} />`;let Q=Math.floor(Math.min(G.width,G.height*K));function E(N){var Y;if(N.ctrlKey||N.metaKey||N.altKey)return;let S=Gd(p,x,$,ro(N));if(S)((Y=g.current)==null?void 0:Y.querySelector(`[data-hex="${S}"]`)).focus(),i.look(D(e,S)),r.onPoint(S);else if(N.key==="Enter"||N.key===" ")r.onTap($);else return;N.preventDefault()}let z=({pointerType:N,target:S})=>N==="mouse"&&!k&&r.onPoint(S.dataset.hex);function R(){var Y,$t;let N=k&&(!r.walking||(u==null?void 0:u.kind)==="drift")&&n.floes[k];if(N)return l`<${Et} board=${e} id=${N.id} degrees=${N.turned*60} />`;let S=`#${zt(t,($t=(Y=n.decision)==null?void 0:Y.seat)!=null?$t:0)}`;return k&&l`<use href=${S} transform="translate(0 -30) scale(1.7)" />`}return l`
    <div ref=${q} class="board-area" style=${{"--shape":K}}>
      <div
        class=${F({board:!0,looking:m})}
        style=${{width:`${Q}px`,height:`${Math.round(Q/K)}px`,"--legible":Su(i.sight,Q)}}
        data-own=${a}
        ...${i.handlers}
      >
        <${Qs}
          ...${{board:e,game:n,latest:o}}
          colours=${t.colours}
          deciding=${s.length>0}
          figures=${t.figures}
          sight=${i.sight}
        >
          <${Xf}
            ...${{board:e,game:n,preview:u,...y}}
            walking=${r.walking}
            barred=${r.barred}
          />
          ${f.missed&&l`<${jd} ...${{board:e,game:n,why:h}} hex=${f.missed} />`}
          ${c}
          ${!m&&!f.missed&&l`<${Wd} ...${{board:e,game:n,choices:s,picker:r}} />`}
        <//>
        <svg
          ref=${g}
          viewBox=${Po(i.sight)}
          role="group"
          aria-label=${d("board.label")}
          ...${{onKeyDown:E,onPointerOver:z,...V}}
          onPointerLeave=${()=>r.onPoint()}
        >
          ${p.map(N=>{var S;return l`
              <polygon
                key=${N}
                class=${F({hex:!0,marked:x.has(N)})}
                data-hex=${N}
                points=${tg}
                transform=${X(D(e,N))}
                role="button"
                tabindex=${N===$?0:-1}
                aria-label=${Jl(e,n,t.seats,N,M.filter(({to:Y})=>Y===N),{looking:!!m,leading:!!((S=f.leading)!=null&&S.includes(N))})}
                onFocus=${()=>A(N)}
                onClick=${Y=>r.onTap(N,Y)}
              />
            `})}
          <g ref=${L} class="carried">${R()}</g>
        </svg>
      </div>
    </div>
  `}function eg(){let e=O(null),[t,n]=w(null);return st(()=>{let o=e.current;function s(){let i=o.getBoundingClientRect();n(a=>(a==null?void 0:a.width)===i.width&&a.height===i.height?a:i)}let r=new ResizeObserver(s);return s(),r.observe(o),()=>r.disconnect()},[]),[e,t]}function Qd(e,t,n){let[o,s]=w(void 0),r=n&&`${n.at} ${n.seat}`;return _(()=>{var c;if(!n||!r)return s(void 0);let i=!0,a=n.seat===void 0?"drift":"move";return(c=e.look)==null||c.call(e,n.at,n.seat).then(f=>{i&&f.type==="sight"&&s({key:r,ways:f.ways.filter(({kind:u})=>u===a)})}),()=>{i=!1}},[r,r&&t]),(o==null?void 0:o.key)===r?o==null?void 0:o.ways:void 0}function Kd(e,t,n){let[o,s]=w({revision:-1,leads:[]}),r=o.revision===t;return _(()=>{var a;if(!n||r)return;let i=!0;return(a=e.scout)==null||a.call(e).then(c=>{i&&c.type==="leads"&&s({revision:t,leads:c.leads})}),()=>{i=!1}},[t,n]),n&&r?o.leads:void 0}function Yd({board:e,view:{revision:t},role:n},o,s,r){var qt,de,me,Vt,re;let i=s.length>0,a=(de=i?(qt=o.decision)==null?void 0:qt.seat:n.seats[0])!=null?de:0,c=i&&((me=o.decision)==null?void 0:me.kind)==="turn",f=c&&!o.explorer_done&&!r.guided?o.explorers[a].filter(B=>e.hexes[B].kind!=="camp"):[],u={revision:t,selection:Ff(o,f)},[m,h]=w({...u,revision:-1}),p=m.revision===t&&i?m:u,{origin:$,half:A}=p.selection,g=s.filter(({kind:B})=>B==="rotate").map(({at:B})=>B),y=g.length>0&&!s.some(dr),x=g.includes($)&&A!=="explorer",M=Kd(r,t,y||x),k=y?M==null?void 0:M.map(({at:B})=>B):void 0,L={...p.selection,leading:k},[V,q]=w(void 0),G=V&&ng(o,V)?V:void 0;st(()=>q(void 0),[i]),st(()=>{G||q(void 0)},[G]);let K=Qd(r,o,G),Q=K!=null?K:[],E=G&&{...G,target:(Vt=Q.find(({to:B})=>B===G.target))==null?void 0:Vt.to},z=B=>(q(void 0),h({...u,selection:B})),R=B=>B!==p.preview&&h({...p,preview:B});function N(B){r.pending||(h({...p,preview:void 0,sent:B}),r.play(B.step))}async function S(B,ut){let gt=await r.explain(B.origin,ut);h(yt=>yt.selection===B?{...yt,why:gt}:yt)}let Y=(B,ut)=>r.look&&jf(o,B,a,ut),$t=O(!1);function ke(B,ut){if($t.current&&ut&&Uc(ut))return;if($t.current=!1,B===(E==null?void 0:E.at))return z(L),q(Y(B,E));let gt=B!==(E==null?void 0:E.target)&&Q.some(({to:Zo})=>Zo===B);if(E&&gt&&!f.includes(B))return q({...E,target:B});if(!i)return q(Y(B));if(E&&!Y(B))return z(L);let{play:yt,selection:Ot}=ea(s,L,B);if(E&&(yt||Ot.target!==L.target))return q(void 0);if($t.current=!!yt,yt)return N(yt);let Zt=c&&!$,pe=Ot.missed&&(Zt||B===L.missed)&&Y(B),Me=B===$&&!Ot.origin?Y(B,{seat:a}):void 0,Lt=pe||(Me==null?void 0:Me.seat)!==void 0&&Me,Re=Lt?Ze(Ot):Ot;z(Re),Lt&&q(Lt),Ot.missed&&(!Lt||Zt&&Lt.seat===void 0)&&S(Re,B)}return{selection:L,look:E,ways:Q,peering:!!(E&&!K),why:p.why,barred:typeof p.why=="object"?(re=p.why.args.way)==null?void 0:re.split(" "):void 0,preview:r.pending&&p.sent||p.preview,stuck:y,leads:M,walking:E?E.seat!==void 0:A!=="floe"&&(f.includes($!=null?$:"")||Ht(s,L).some(({kind:B})=>B!=="drift")),onSelect:z,onPreview:R,onPlay:N,onTap:ke,onCancel:()=>z(Ze(L)),onPoint(B,ut){let gt=ut?{...L,half:void 0}:L,yt=E||L.target?[]:Ht(s,gt);R(yt.find(({to:Ot,path:Zt})=>Zt&&Ot===B))},canLift:B=>f.includes(B)||s.some(({at:ut,to:gt})=>gt&&ut===B),onLift:B=>z(mr(s,L,B)),onDrop(B,ut){let gt=mr(s,L,B),{play:yt,selection:Ot}=ea(s,{...gt,half:void 0},ut);if(yt)return N(yt);let Zt={...gt,half:gt.half&&"explorer"},pe=Ot.target?{...Zt,target:ut}:{...Zt,missed:ut};z(pe),pe.missed&&S(pe,ut)}}}var ng=(e,{at:t,seat:n})=>n===void 0?t in e.floes:e.explorers[n].includes(t);function Xd({board:e,team:t,colour:n}){let o=a=>e.hexes[a].kind==="camp",s=Object.keys(e.hexes).filter(a=>o(a)&&!t.includes(a)),r=[...new Set(t)].filter(a=>!o(a));function i(a,c){let{x:f,y:u}=D(e,a);return l`<path
      class="pointer"
      d="M-16 0 0-15v8h16V7H0v8z"
      transform=${X({x:f+c*Ct*.72,y:u})}
    />`}return l`<g class="goal colour-${n}">
    ${[...r,...s].map(a=>l`<${Bt} ...${{board:e,hex:a}}>${Gt("own")}<//>`)}
    ${r.map(a=>i(a,-1))} ${s.map(a=>i(a,1))}
  </g>`}var Vd={x:-33,y:-45,width:66,height:90,rx:8},Zd=()=>l`<g class="bag">
    <path
      d="M-24-18C-50 6-52 44-22 45h44C52 44 50 6 24-18l12-17q-10 6-18 1-9 6-18 1-9 5-18-1-8 5-18-1z"
    />
    <path class="fold" d="M-14-12q-9 10-11 22M15-12q8 9 10 19" />
    <path class="cord" d="M-25-18q25 8 50 0m0 0q13 4 12 19" />
    <use href="#floe" y="19" />
  </g>`,Jd=()=>l`<g class="playing-card back">
    <rect ...${Vd} />
    <path d="M0-20v40M-17-10l34 20M-17 10l34-20M-6-17l6 5 6-5M-6 17l6-5 6 5M-25-37h50v74h-50z" />
  </g>`,tm=({card:{items:e,island:t}})=>l`<g class="playing-card">
    <rect ...${Vd} />
    ${t&&l`<path class="isle" d="M-26 38l9-13 10 3 9-9 13 9 5-2 6 12z" />`}
    <${ue} items=${e} alone=${!e.bear} />
  </g>`;function em({board:e,drawn:{id:t,card:n},turned:o}){let{items:s}=e.cards[n],r=d("action.in_hand",{floe:Ro(e,{id:t,turned:o}),items:Rt(s)});return l`
    <svg key=${t} class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <g class="pulled"><${Et} board=${e} id=${t} degrees=${o*60} /></g>
      <${Zd} />
      <g transform="translate(93 0) rotate(5)">
        <${Jd} />
        <${tm} card=${e.cards[n]} />
      </g>
    </svg>
  `}var og=3;function Mr({table:{view:e},game:t},n,o){let[s,r]=sg(t,n,o);return d(`button.${s}`,{names:dt(r.map(i=>I(e.seats[i])))})}function nm(e,t){let{kind:n,at:o,to:s,side:r,spin:i,cost:a={},gain:c={}}=e,[f,u]=[Rt(a),Rt(c)],m=i!=null?i:r&&!s?"off":void 0,h=d(m?`action.${n}.${m}`:`action.${n}`,{at:o,to:s});return dt([!h.toLowerCase().includes(t.toLowerCase())&&t,h,r&&!s&&d(`side.${r}`),f&&d("action.pays",{items:f}),u&&d("action.gets",{items:u})].flatMap(p=>p||[]))}function Ea({explorers:e,decision:t},{kind:n,to:o=""}){let s=e.flatMap((i,a)=>i.includes(o)?a:[]),r=s.filter(i=>i!==(t==null?void 0:t.seat));return n!=="divert"?[]:r.length>0?r:s}function sg(e,t,n){var m,h;let{kind:o,at:s="",to:r,spin:i,cost:a={},gain:c={}}=t,f=(h=(m=e.decision)==null?void 0:m.seat)!=null?h:0,u=n.length>og?".brief":"";switch(o){case"divert":{let p=Ea(e,t);return p.length>0?[p[0]===f?"divert.self":"divert.at",p]:[`divert.${r?r in e.floes?"floe":"island":"off"}${u}`,[]]}case"drift":{let p=e.explorers[f].includes(s)?"ride":"drift",$=!u&&fe(t)==="onward";return[r?$?`${p}.west`:p:"drift.off",[]]}case"move":case"flee":{let p=n.filter(A=>A.kind===o).length===1,$=a.rope&&a.fish?"both":a.rope?"rope":"fish";return[p?o:`${o}.${$}${u}`,[]]}case"rotate":return[`rotate.${i}${u}`,[]];case"take":return[`take.${Object.keys(c)[0]}`,[]];case"draw":return[`draw${u}`,[]];default:return[o,[]]}}var rg=["move","take","fish"],ig=3;function om({table:e,game:t,choices:n,picker:o,onUndo:s,children:r}){var K,Q;let{board:i,view:a}=e,{selection:c,look:f,leads:u=[]}=o,m=(K=t.decision)==null?void 0:K.drawn,h=f||!m&&(c.target||c.origin&&!c.fixed),p=!t.explorer_done&&n.some(({kind:E})=>rg.includes(E)),$=Ve(n,c).sort((E,z)=>+(z.spin==="ccw")-+(E.spin==="ccw")),A=$.length>ig,g=(Q=u.find(({at:E})=>E===c.origin))==null?void 0:Q.step;function y(E){let{step:z,kind:R,airlift:N,path:S,spin:Y}=E,[$t,ke]=[`${a.revision} ${z}`,()=>o.onPlay(E)],qt=Mr({table:e,game:t},E,$),de=l`<${ag} ...${{table:e,game:t,choice:E,crowded:A}} /><span class="word"
        >${R==="divert"?l`<${ht} name=${qt} boxed />`:qt}</span
      >`;if(R==="end"&&p)return l`<${Le}
        key=${$t}
        step=${z}
        label=${de}
        question=${d("action.end.early")}
        onConfirm=${ke}
      />`;let me=!N&&(c.target||z===g||R==="take"&&t.explorer_done||n.length===1),Vt=S||Y,re=()=>Vt&&o.onPreview(E),B=()=>Vt&&o.onPreview(),ut=u.some(gt=>gt.step===z);return l`
      <button
        key=${$t}
        class=${F({primary:me,grave:N,leading:ut,chase:R==="divert"})}
        data-step=${z}
        aria-label=${nm(E,qt)}
        title=${ut?d("button.leading"):void 0}
        onClick=${ke}
        onPointerEnter=${re}
        onPointerLeave=${B}
        onFocus=${re}
        onBlur=${B}
      >
        ${de}
      </button>
    `}let x=(E,z)=>l`<${ct}
      class="square"
      glyph=${E}
      label=${d(`action.turn.${E}`)}
      onClick=${()=>o.onSelect(Ho(c,z))}
    />`,M=c.half==="floe"?"explorer":"floe",k=c.half&&!c.target&&l`<button
      key="half"
      class="other-half"
      data-half=${M}
      onClick=${()=>o.onSelect(na(c))}
    >
      ${M==="floe"?l`<${pt} name="floe" />`:l`<${et} of=${a} seat=${t.turn} />`}
      <span class="word">${d(`button.half.${M}`)}</span>
    </button>`,[L,V,q]=h?["close","action.cancel",o.onCancel]:["undo","action.undo",s],G=m&&l`<${em} ...${{board:i,drawn:m}} turned=${c.turned} />`;return n.length===0&&r?l`<div class="controls idle">${r}</div>`:!m&&!q&&n.length===0?null:l`
    <div class="controls">
      ${G}${m&&n.length>0&&[x("ccw",-1),x("cw",1)]}
      ${$.map(y)}${k}
      ${q?l`<button key=${V} class="plain way-back" onClick=${q}>
              <${j} name=${L} /><span class="word">${d(V)}</span>
            </button>`:!m&&l`<span class="way-back" />`}
    </div>
  `}function ag({table:{board:e,view:t},game:n,choice:o,crowded:s}){let{kind:r,at:i="",side:a,spin:c,turned:f=0,cost:u={},gain:m={},airlift:h,exposed:p}=o,[$,A]=[u,m].map(k=>Object.keys(k).length>0),g=Ea(n,o),y=()=>l`<svg class="icon as-it-lies" viewBox="-50 -50 100 100">
      <${Et} board=${e} id=${n.floes[i].id} degrees=${f*60} />
    </svg>`,x=c!=null?c:a?"arrow":!$&&!A&&"done",M=$&&!(s&&(A||r==="divert"));return l`
    <span class="face" aria-hidden="true">
      ${(h||p)&&l`<${j} name="warning" />`}
      ${r==="draw"?l`<${pt} name="floe" />`:x&&l`<${j} name=${x} turned=${a?Mt(a):0} asItLies=${!!a} />`}
      ${c&&y()}
      ${g.map(k=>l`<${et} of=${t} seat=${k} />`)}
      ${M&&l`<span class="due">−<${qi} counts=${u} /></span>`}
      ${A&&l`<span>+<${qi} counts=${m} /></span>`}
    </span>
  `}var io=e=>document.querySelector(e),sm=()=>{var e;return(e=io('.hex[tabindex="0"]'))==null?void 0:e.focus()};function rm({selection:e,onSelect:t,onCancel:n},o){let s=O(!1),r=O(null);st(()=>{var f;let i=document.activeElement===document.body&&!((f=r.current)!=null&&f.isConnected);s.current&&i&&sm();function a(u){var p;if(s.current=!0,u.target instanceof Element&&u.target.closest("input")||io("dialog")||u.ctrlKey||u.metaKey||u.altKey)return;let h={Escape:n,r:()=>io(".in-hand")&&t(Ho(e,u.shiftKey?-1:1)),u:o,e:()=>{var $;return($=io('[data-step="end"]'))==null?void 0:$.click()},a:()=>{var $,A;return(A=($=io(".controls .primary, .extras .primary"))!=null?$:io(".controls button, .offer button, .extras button, .extras a"))==null?void 0:A.focus()},b:sm};(p=h[ro(u)])==null||p.call(h)}let c=[["focusin",()=>r.current=document.activeElement],["keydown",a],["pointerdown",()=>s.current=!1]];return c.forEach(([u,m])=>addEventListener(u,m,!0)),()=>c.forEach(([u,m])=>removeEventListener(u,m,!0))})}function im({game:e,picker:{selection:t,walking:n,look:o}}){let s=!o&&t.origin&&(n?"explorer":"floe");return l`<ul class="halves">
    ${Object.entries({floe:e.floe_done,explorer:e.explorer_done}).map(([r,i])=>l`<li class=${F({done:i,"in-use":r===s&&!i})} data-half=${r}>
          <span class="tick-box">${i&&l`<${j} name="done" />`}</span>
          <span aria-hidden="true">${d(`half.${r}`)}</span>
          <span class="unseen">${d(`half.${r}.${i?"done":"open"}`)}</span>
        </li>`)}
  </ul>`}function am(e){var a;let{game:t,choices:n,picker:o}=e,{selection:s}=o,r=(a=t.decision)==null?void 0:a.kind;if(s.target){if(r==="place")return d("advice.turn_floe");let c=Ve(n,s);return c.length===1?d("advice.confirm"):d(be(c,"divert")?"advice.bear.either":"advice.prices")}return r==="bear"&&be(n,"divert")!==be(n,"flee")?d(be(n,"flee")?"advice.bear.flee":"advice.bear.divert"):r!=="turn"?d(`advice.${r}`):(s.origin?o.walking?[cg(Ht(n,s))]:lg(e):ug(e)).map(c=>d(c)).join(" ")}function cm(e){let{selection:t,preview:n}=e.picker,o=t.target?Ve(e.choices,t):[];if(o.length<2)return Mi(n!=null?n:o[0]);let s=o.filter(({airlift:a,exposed:c})=>a||c);if(s.length===0)return Mi(n);let r=s.find(({airlift:a})=>a),i=s.filter(({airlift:a})=>!!a==!!r).map(a=>d("warning.label",{label:Mr(e,a,o)})).join(d("look.or"));return d(r?"warning.airlift.named":"warning.exposed.named",{labels:i})}var be=(e,...t)=>e.some(({kind:n})=>t.includes(n));function cg(e){return e.length===0?"prompt.stranded":e.every(t=>fe(t)==="back")?"prompt.reach.back":"prompt.reach"}function lg({choices:e,picker:{selection:t,leads:n=[]}}){let o=Ve(e,t),s=be(o,"drift","recycle");if(!be(o,"rotate"))return[s?"prompt.drift":"prompt.take"];let r=n.find(({at:i})=>i===t.origin);return r?[r.move?"prompt.lead":"prompt.lead.ride"]:[s?"prompt.steer":"prompt.steer.blocked"]}function ug({game:e,choices:t,picker:{stuck:n,leads:o}}){let s=t.filter(({kind:i})=>i==="move");if(be(t,"end"))return t.length===1?["advice.end"]:s.length===0?["advice.last"]:[s.some(a=>fe(a)==="onward")?"advice.explorer_left":"prompt.no_way_west"];let r=e.explorer_done&&be(t,"take")?["prompt.take_first"]:[];return n&&(o!=null&&o.length)?[...r,e.explorer_done?"prompt.leads.later":"prompt.leads"]:n&&o&&!e.explorer_done?["prompt.leads.none"]:be(t,"rotate","drift")?s.length>0?["advice.both.no_draw"]:[...r,be(t,"draw","recycle")?"advice.floe_left":"advice.floe_left.no_draw"]:[...r,s.length?"prompt.draw.or":"prompt.draw"]}var fg=700;function lm({pending:e,words:t,headline:n,remark:o,tip:s,newcomer:r,compact:i,...a}){var Q,E,z,R,N;let{table:c,game:f,choices:u,picker:m}=a,{why:h,look:p}=m,{view:$,role:A}=c,g=(z=(Q=f.decision)==null?void 0:Q.seat)!=null?z:(E=$.result)==null?void 0:E.winner,[y,x]=t!=null?t:pg(a),M=t||(R=f.decision)!=null&&R.at?y:n!=null?n:y,k=(typeof h=="object"?At(h):h)||cm(a),L=dg(e),V=!i&&u.length>0&&((N=f.decision)==null?void 0:N.kind)==="turn",q=A.seats.map(S=>$.seats[S].out);function G(){if(L)return l`<span class="caution pending">${d("prompt.pending")}</span>`;if(k)return[t&&!p&&`${x} `,l`<span class="caution">${k}</span>`];if(p)return mg(a,p);if(!t&&!$.result&&q.length>0&&q.every(Boolean))return d(`prompt.out.${q[0]}`);if(r===void 0||o&&u.length>0)return o||x;let S=d(`colour.${$.colours[r]}`);return d(g===r?"prompt.goal":"prompt.goal.waiting",{colour:S})}let K=L?l`<${j} name="clock" />`:g===void 0?l`<${pt} name="floe" />`:l`<${et} of=${$} seat=${g} />`;return l`
    <div class=${F({prompt:!0,acting:V})}>
      ${K}${V&&l`<${im} ...${{game:f,picker:m}} />`}
      <div role="status">
        <strong>${M}</strong>${" "}<span class="sequel">${G()}</span>
        ${s&&!k&&!L&&l`${" "}<span class="tip"><${j} name="bulb" />${d(`tip.${s}`)}</span>`}
      </div>
    </div>
  `}function dg(e){let[t,n]=w(!1);return _(()=>{if(!e)return n(!1);let o=setTimeout(()=>n(!0),fg);return()=>clearTimeout(o)},[e]),e&&t}function mg({table:{board:e,view:t,role:n},picker:{ways:o,peering:s}},{at:r,seat:i,target:a}){if(s)return"";let c=o.filter(({kind:p})=>p==="move"),f=c.filter(({to:p})=>p===a).map(({cost:p={}})=>Rt(p));if(f.length>0){let p=f.join(d("look.or"));return d(p?"look.way":"look.way.free",{at:r,to:a,cost:p})}if(i===void 0){let p=o.filter(({side:$})=>$).map(({to:$})=>$!=null?$:d("look.off"));return p.length?d("look.floe",{at:r,to:p.join(d("look.or"))}):d("look.stuck",{at:r})}let m=n.seats.length===1&&n.seats[0]===i?d("look.yours"):d("look.theirs",{name:I(t.seats[i])});if(e.hexes[r].kind==="camp")return d("look.home",{who:m});let h=new Set(c.map(({to:p})=>p)).size;return h?d("look.reach",{who:m,count:h}):d("look.stranded",{who:m})}function pg(e){let{table:{view:t,role:n},game:o,choices:s}=e,{decision:r}=o;if(!r)return Ps(t);let i=I(t.seats[r.seat]);if(!n.seats.includes(r.seat)||t.seats[r.seat].out){let c=(o.turn+1)%t.seats.length,f=!o.setup&&n.seats.includes(c)&&!t.seats[c].out,u=d(`prompt.theirs.${r.kind}`,{name:i,at:r.at});return[f?`${u} ${d("prompt.next")}`:u,d("prompt.think")]}let a=r.at?"prompt.bear":"prompt.ours";return[d(n.seats.length>1?`${a}.named`:a,{name:i,at:r.at}),s.length?am(e):""]}function um(e,t){var p,$,A,g;let{table:n,choices:o,picker:s}=e,{origin:r,target:i,missed:a}=s.selection,f=[o.length>0&&n.view.revision,r,i,a,(p=s.look)==null?void 0:p.at,($=s.look)==null?void 0:$.target].join(),u=O({});if(!t||i||a||s.why)return;if(u.current.moment!==f&&(u.current={}),u.current.tip)return u.current.tip;let m=(g=(A=C("tips"))==null?void 0:A.split(" "))!=null?g:[],h=hg(e).find(y=>!m.includes(y));return h&&W("tips",[...m,h].join(" ")),u.current={moment:f,tip:h},h}function hg({table:{board:e,view:t},game:n,choices:o,picker:s}){var f,u,m,h;let{kind:r,drawn:i}=o.length>0&&n.decision||{},a=(u=(f=s.look)==null?void 0:f.at)!=null?u:r==="turn"&&s.selection.origin;if(a){let p=s.look?s.ways:Ht(o,s.selection);return((h=e.floes[(m=n.floes[a])==null?void 0:m.id])==null?void 0:h.length)>0||p.some(({cost:A})=>A==null?void 0:A.rope)?["jagged"]:[]}if(i)return Object.entries(e.cards[i.card].items).filter(([$,A])=>{var g;return A>((g=i.items[$])!=null?g:0)}).map(([$])=>`no_${$}`);if(r!=="turn")return[];let c=Object.values(n.items).some(({bear:p})=>p);return[...n.supply.fish?[]:["no_fish"],...c?[t.options.rules===1?"bear.free":"bear"]:[]]}var $g=({x:e,y:t,width:n,height:o})=>({x:e+n/2,y:t+o/2});function fm({table:e,game:t,latest:n,choices:o,player:s,now:r,top:i,waiting:a=o.length>0,underWay:c=o.length>0,newcomer:f,advised:u,words:m,headline:h,remark:p,offers:$,guide:A,row:g,extras:y,marks:x,children:M}){var Ot,Zt,pe,Me;let{board:k,view:L}=e,V=Yd(e,t,o,s),{selection:q,look:G}=V;_(()=>{var Lt;(u==null?void 0:u.kind)==="place"&&V.onSelect({...Ze(q),target:u.to,turned:(Lt=u.turned)!=null?Lt:0})},[u]);let K=Pd(Qt(()=>kt(k),[k])),{kind:Q,at:E}=(Ot=t.decision)!=null?Ot:{};_(()=>{Q==="bear"&&E?K.look(D(k,E)):Q!=="turn"&&o.length>0&&K.showAll()},[Q,E,o.length>0]);let z=(Zt=t.explorers[e.role.seats[0]])!=null?Zt:[],R=(pe=G==null?void 0:G.at)!=null?pe:q.origin,N=R!=null?R:z.find(Lt=>k.hexes[Lt].kind!=="camp"),S=l`<${ct}
    glyph=${K.close?"shrink":"magnify"}
    label=${d(K.close?"board.shrink":"board.magnify")}
    onClick=${()=>K.toggle(N?D(k,N):$g(K.sight))}
  />`,Y=o.length===1&&o[0].kind==="end"&&!s.undo,$t=O(-1);_(()=>{!Y||s.pending||$t.current===L.revision||($t.current=L.revision,V.onPlay(o[0]))},[Y,s.pending,L.revision]),rm(V,s.undo);let ke=((Me=t.decision)==null?void 0:Me.seat)===f&&(Q!=="turn"||t.floe_done||t.explorer_done),qt=R||ke||t.setup||u?void 0:f,de=qt!==void 0&&l`<${Xd} board=${k} team=${t.explorers[qt]} colour=${L.colours[qt]} />`,me={table:e,game:t,choices:o,picker:V},Vt=!!(q.target||q.origin&&!q.fixed),re=p||!Vt&&(A==null?void 0:A.invitation),B=!!G||!re&&(!A||Vt),ut=um(me,!!s.look&&!de&&!u&&B),{seats:gt}=e.role,yt=gt.length===1?gt[0]:gt.find(Lt=>{var Re;return Lt===((Re=t.decision)==null?void 0:Re.seat)});return l`
    <main class="match" data-revision=${L.revision} aria-busy=${s.pending}>
      <div class=${F({"one-screen":!0,"under-way":c,guided:A})}>
        ${i(S)}
        <${af} ...${{table:e,game:t,now:r}} />
        <${qd} ...${{board:k,view:L,game:t,latest:n,choices:o,picker:V,camera:K,own:yt}}>
          ${de}${x({...q,origin:R})}
        <//>
        <section class=${F({decision:!0,ours:a})}>
          <${lm}
            ...${{...me,words:m,headline:h,tip:ut}}
            remark=${re}
            compact=${!!(A!=null&&A.cards)&&!Vt}
            newcomer=${qt}
            pending=${s.pending}
          />
          ${$}${!Vt&&(A==null?void 0:A.cards)}
          <${om} ...${me} onUndo=${s.undo}>${g}<//>
        </section>
      </div>
      <div class="extras">${y}</div>
      <${nr} board=${k} game=${t} />
      ${M}
    </main>
  `}function dm({client:e,table:t,game:n,watching:o,rewind:s,advice:r}){let{view:i}=t,{past:a,count:c}=s,f=fr(e,t),u=e.may("branch")&&l`<${Ag} ...${{client:e,table:t,count:c}} />`;return a?l`<div class="actions">
      ${u}
      ${a.game.decision&&e.may("advise")&&l`<${xr} label=${d("study.ask")} ...${{table:t,game:n,advice:r}} />`}
    </div>`:i.result&&[i.result.reason==="unfinished"&&l`<div class="actions">${u}</div>`,l`<${Uf} ...${{client:e,table:t,watching:o,review:f,rewind:s}} />`]}function Ag({client:e,table:{view:t,role:n},count:o}){let[[s,r],[i,a]]=[w(!1),ae()];if(!s)return lt("study.branch",()=>r(!0));let c=f=>{let m=n.seats.includes(f)&&!e.identity.me&&t.seats[f].name||Ds(Nt());a(()=>e.make({type:"branch",table:t.code,step_count:o,name:m,seat:f}))};return l`
    <span class="asking" role="group" aria-label=${d("study.branch.as")}>
      <span>${d("study.branch.as")}</span>
      ${t.seats.map((f,u)=>l`<button disabled=${i||!e.connected} onClick=${()=>c(u)}>
            <${et} of=${t} seat=${u} /><bdi>${I(f)}</bdi>
          </button>`)}
      ${lt("action.cancel",()=>r(!1))}
    </span>
  `}function mm({client:e,table:t,game:n,watching:o,top:s}){var Lt,Re,Zo,Ta;let{board:r,view:i,role:a,steps:c}=t,f=Nd(e,t),{past:u}=f,m=bd(e,t),h=!!(m&&xa(m).some(({start:ft})=>ft===(u==null?void 0:u.step_count))),p=xd(e,t,(Lt=u==null?void 0:u.step_count)!=null?Lt:i.step_count,h&&!!e.may("advise")),[[$,A],[g,y]]=[w(""),Fs(t)],[x,M]=w(!1),k=a.seats.find(ft=>{var Jt;return ft===((Jt=n.decision)==null?void 0:Jt.seat)}),L=Ei(c,k!=null?k:a.seats[0]);fa(e,t),td(!i.result);let V=Ld(e,t,k),q={pending:e.state.pending,play:ft=>e.decide(i,ft),undo:!u&&a.seats.includes((Re=i.may_undo)!=null?Re:-1)?()=>e.decide(i):void 0,async explain(ft,Jt){let Jo=await e.query({type:"explain",table:i.code,at:ft,to:Jt});return Jo.type==="refused"?Jo:""},look:(ft,Jt)=>e.query({type:"look",table:i.code,at:ft,seat:Jt,step_count:u==null?void 0:u.step_count}),scout:()=>e.query({type:"scout",table:i.code})},G=(Zo=u==null?void 0:u.step_count)!=null?Zo:c.length,K=u?c.slice(Math.max(G-1,0),G):t.latest,Q=K.filter(_e).slice(-3).map(ft=>`${wn(i,ft,G)} ${to(ft)}`);function E({origin:ft,target:Jt}){var Na;if(p.line.length>0)return l`<${pr} board=${r} game=${(Na=u==null?void 0:u.game)!=null?Na:n} line=${p.line} />`;let Jo=i.result?[]:c.slice(Math.max(L,yn(i,c))),Pm=ft||Jt?[]:u?K:Jo;return l`<${Vf} board=${r} colours=${i.colours} steps=${Pm} />`}let z=i.result||L===c.length?0:L,R=a.seats.length>0&&!i.result,N=m&&!R&&l`<${kd} ...${{view:i,analysis:m}} count=${f.count} />`,S=[(!R||!f.live)&&l`<${Dd} ...${{rewind:f,from:z}} total=${i.step_count} />`,u&&N,l`<${dm}
      ...${{client:e,table:t,watching:o,rewind:f,advice:p}}
      game=${(Ta=u==null?void 0:u.game)!=null?Ta:n}
    />`,!u&&N],Y=u&&d("rewind.showing",{count:u.step_count,total:i.step_count}),$t=Ae(t).length>0,ke=!u&&$t&&!V.active&&e.may("advise"),qt=ke&&Ae(t).length>1&&l`<${ct} glyph="bulb" label=${d("study.hint")} onClick=${p.ask} />`;function de(){return u||i.result?null:R?k===void 0?tu(i,c,Math.max(L,Ei(c))):ke&&p.asked&&l`<${xr} ...${{table:t,game:n,advice:p}} />`:l`<${Zi} table=${t} bare /><span class="otherwise"
          >${d("prompt.watching")} ${d("prompt.think")}</span
        >`}function me(){return u?l`<button class="primary" onClick=${()=>f.go(1/0)}>
        ${d(i.result?"rewind.end":"rewind.live")}
      </button>`:i.result?l`<${Pf} ...${{client:e,table:t,watching:o}} />`:!R&&l`<${qo} ...${{client:e,table:t}} />`}let Vt=i.result?!u&&l`<${tf} ...${{client:e,table:t}} />`:l`<${Js} ...${{client:e,table:t,watching:o}} />`,re=u?{game:u.game,choices:[],table:{...t,view:yg(i,u.step_count)},words:$t?[d("rewind.ours"),Y]:[Y,Q.join(" ")]}:{game:n,choices:Ae(t),advised:p.line[0],newcomer:R?gg(t,k):void 0},B=(ft,Jt)=>(f.go(ft,Jt),scrollTo(0,0)),ut=l`<${Td}
    ...${{table:t,seen:L}}
    shown=${f.count}
    onPick=${B}
  />`,gt=l`<button class="plain" onClick=${()=>B(z,!0)}>
    <${j} name="play" />${d("rewind.play")}
  </button>`,yt=l`<${js} ...${{client:e,table:t,onSeen:y}} />`,Ot={moves:{title:d("table.moves"),content:[R&&gt,ut]},...gn(t)&&{chat:{title:d("chat.title"),content:!x&&yt,unread:g}},...m&&{study:{title:d("study.title"),content:l`<${Md}
          ...${{view:i,analysis:m}}
          count=${f.count}
          onStep=${f.go}
          onPick=${B}
        />`}}},Zt=i.spectators>0||i.seats.some(({level:ft},Jt)=>!ft&&!a.seats.includes(Jt)),pe=gn(t)&&(Zt||g>0)&&l`<${Ws} unread=${g} onClick=${()=>M(!0)} />`,Me=a.seats.length>0&&l`<${Aa} ...${{client:e,table:t}} />`;return l`
    <${fm}
      ...${{table:t,latest:K,player:q,extras:S,waiting:$t,offers:Vt,...re}}
      marks=${ft=>[E(ft),l`<${ha} ...${{table:t,rewind:f}} />`]}
      remark=${de()}
      row=${me()}
      underWay=${R&&!u}
      top=${ft=>s([Me,pe,qt,ft])}
      now=${()=>e.now()}
      ...${R&&!u&&Od({table:t,game:n,guide:V},re.newcomer!==void 0)}
    >
      <${ed} panels=${Ot} picked=${$} onPick=${A} />
    <//>
    <${wd} ...${{client:e,table:t,rewind:f}} />
    ${x&&l`<${rt} title=${d("chat.title")} onClose=${()=>M(!1)}><div class="panel">${yt}</div><//>`}
    <p class="unseen announcer" aria-live="polite">${u?"":Q.join(" ")}</p>
  `}function gg({view:e,role:t,steps:n},o=t.seats[0]){let s=n.length===e.step_count&&!e.seats[o].out,r=n.some(i=>i.kind==="end"&&i.seat===o);return s&&!r?o:void 0}function yg(e,t){let n=e.seats.map(o=>{var s;return((s=o.out_at)!=null?s:e.step_count)<t?o:{...o,out:void 0}});return{...e,seats:n}}function pm(e,{name:t,has_pin:n}){let[o,s]=w(null),r=()=>s(null);async function i(a,c){n?s([a,c]):(await e.tell(a)).type!=="refused"&&c()}return[i,o&&l`<${wg} ...${{client:e,name:t,waiting:o,close:r}} />`]}function wg({client:e,name:t,waiting:[n,o],close:s}){let[r,i]=w(null);async function a(c){i(null);let f=await e.query({...n,current_pin:c});if(f.type==="refused")return i(f);s(),o()}return l`<${rt} title=${d("account.confirm.title",{name:t})} onClose=${s}>
    <${An}
      focused
      label=${d("account.current_pin")}
      action=${d("account.confirm")}
      onPin=${a}
    />
    <p class="caution" role="status">${r&&At(r)}</p>
    <p class="quiet">${d("account.confirm.forgot")}</p>
  <//>`}function M3({client:e,own:t}){let{token:n,name:o,has_pin:s}=t,[r,i]=w(""),a=le(e,{type:"list_devices",token:n},t),c=(a==null?void 0:a.type)==="devices"?a.devices:[],f=()=>i(""),[u,m]=pm(e,t),h=()=>e.identity.leave(t).then(()=>te("./")),p=()=>u({type:"erase",token:n},h),$=!s&&c.length<2;return l`
    <section class="card">
      <h2>${d("account.title",{name:o})}</h2>
      <div class="actions">
        ${lt("who.title",()=>i("who"))}${lt("account.rename",()=>i("rename"))}
      </div>
      <${vg} ...${{own:t,confirmed:u}} others=${c.length>1} />
      <h3>${d("account.devices")}</h3>
      <ul class="devices">
        ${c.map(A=>l`<${_g} key=${A.device} ...${{client:e,own:t,device:A,confirmed:u}} />`)}
      </ul>
      <div class="actions">
        <${Ca} ...${{client:e,token:n}} />
        <${bg} ...${{client:e,own:t}} />
        <${Le}
          label=${d("account.sign_out")}
          question=${d($?"account.sign_out.stranded":"account.sign_out.sure",{name:o})}
          onConfirm=${h}
        />
        ${jt("account.erase",p)}
      </div>
    </section>
    ${m}
    ${r==="rename"&&l`<${xg} ...${{client:e,own:t,close:f}} other=${()=>i("other")} />`}
    ${["who","other"].includes(r)&&l`<${Fi} ...${{client:e,close:f}} newcomer=${r==="other"} onChosen=${()=>te("./")} />`}
  `}function xg({client:e,own:{token:t,name:n},close:o,other:s}){async function r(i){let{type:a}=await e.tell({type:"rename_player",token:t,name:i});a==="you"&&o()}return l`<${rt} title=${d("account.rename")} onClose=${o}>
    <p>${d("account.rename.does",{name:n})}</p>
    <${oe}
      label=${d("account.new_name")}
      name=${n}
      action=${d("common.save")}
      onName=${r}
    />
    <button class="plain" onClick=${s}>${d("account.not_me",{name:n})}</button>
  <//>`}function vg({own:{token:e,has_pin:t},confirmed:n,others:o}){let[[s,r],[i,a]]=[w(!1),w(!0)],c=!!t&&o;function f(m){let h=!!m&&c&&i;r(!1),n({type:"set_pin",token:e,pin:m,sign_out_others:h},()=>r(!0))}let u=t?s?"account.pin_saved":"account.has_pin":"account.why_pin";return l`
    <${An}
      label=${d(t?"account.new_pin":"account.pin")}
      action=${d("common.save")}
      onPin=${f}
    />
    ${c&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>a(!i)} />${d("account.sign_out_others")}</label>`}
    <div class="actions">
      <span class="quiet" role="status">${d(u)}</span>
      ${t&&jt("account.drop_pin",()=>f())}
    </div>
  `}function _g({client:e,own:{token:t},device:{device:n,label:o,seen:s,this:r},confirmed:i}){let a=o!=null?o:d("account.unknown_device"),c=s&&d("account.seen",{date:Ui(s)}),f=()=>i({type:"remove_device",token:t,device:n},()=>e.identity.refresh());return l`<li>
    <span><bdi>${a}</bdi> <small class="quiet">${r?d("account.this"):c}</small></span>
    ${!r&&l`<${Le} label=${d("account.remove")} question=${d("account.remove.sure",{name:a})} onConfirm=${f} />`}
  </li>`}function bg({client:e,own:{token:t}}){var s;let n=(s=e.state.server)==null?void 0:s.named_url;if(!n||location.href.startsWith(n))return null;async function o(){let r=await e.tell({type:"invite",token:t});r.type==="invitation"&&location.assign(`${n}#player=${r.invitation}`)}return l`<button onClick=${o}>
    ${d("account.lasting",{address:new URL(n).hostname})}
  </button>`}function Ca({client:e,token:t,link:n="./"}){let[o,s]=w(""),{server:r}=e.state;async function i(){let a=await e.tell({type:"invite",token:t});a.type==="invitation"&&s(a.invitation)}return[lt(n==="./"?"account.add_device":"menu.move_seat",i),o&&r&&l`<${_n}
        label=${d("account.device_link")}
        link=${ie(r,`${n}#player=${o}`)}
      />`]}function hm({client:e,table:{view:t,role:n},seat:o,close:s}){let[r,i]=[e.may("guide",o),!t.seats[o].guide];if(!r||t.status!=="playing")return null;async function a(){s(),await(r==null?void 0:r({guide:i}))&&n.seats.includes(o)&&W("unguided",i?"":"on")}return l`<button onClick=${a}>${d(i?"guide.on":"guide.off")}</button>`}var Ia=(e,t)=>e&&(()=>(t(),e()));function $m(e){let{client:t,table:n,server:o,close:s}=e,{code:r,status:i,seats:a,clocks:c,rated:f,event:u,spectators:m,spectators_muted:h}=n.view,p=O(i);return _(()=>{i!==p.current&&s()},[i]),l`
    ${n.view.game&&l`<${nr} board=${n.board} game=${n.view.game} />`}
    <ul class="seats">
      ${a.map(({kind:$},A)=>$!=="empty"&&l`<${kg} ...${e} seat=${A} />`)}
    </ul>
    <p class="quiet">
      ${Us(n.view)}
      ${i==="playing"&&(f!=null&&f.length)&&!u?` ${d("menu.rated")}`:""}
    </p>
    <div class="actions">
      ${jt("menu.draw",Ia(t.may("offer_draw"),s))}
      ${lt(c!=null&&c.paused?"menu.resume":"menu.pause",t.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${lt(h?"menu.unmute_spectators":"menu.mute_spectators",t.may("mute"),{muted:!h})}
      ${jt("menu.close",Ia(t.may("close"),s))}
    </div>
    <h3>${d("menu.share")}</h3>
    <p>
      <span class="code">${r}</span>
      ${m>0&&d("table.spectators",{count:m})}
    </p>
    <${_n} label=${d("seating.invite")} link=${ie(o,Z(r))} />
    <${Ri} label=${d("menu.watch_link")} link=${ie(o,Z(r,!0))} />
    <div class="actions">
      <a class="button" href="${Z(r)}&tv" onClick=${ot}
        ><${j} name="screen" />${d("tv.title")}</a
      >
      ${n.view.game&&l`<${jo} code=${r} />`}
    </div>
  `}function kg({client:e,table:t,server:n,watching:o,close:s,seat:r}){let{view:i,role:a}=t,{muted:c}=i.seats[r],[f,u]=w(void 0),m=e.may("hand_over",r);async function h(){let y=Dt();await(m==null?void 0:m({new_token:y}))&&u(y)}let{players:p}=e.identity.state,$=p.find(({number:y})=>y===i.seats[r].player),A=p.some(({token:y})=>y===e.token),g=a.seats.includes(r)&&!i.result;return l`
    <li>
      <${et} of=${i} seat=${r} /><${bn} table=${t} seat=${r} />
      <span class="actions">
        <${or} ...${{client:e,table:t,seat:r}} />
        ${g&&($?l`<${Ca} client=${e} token=${$.token} link=${Z(i.code)} />`:!A&&lt("menu.move_seat",()=>u(e.token)))}
        <${hm} ...${{client:e,table:t,seat:r,close:s}} />
        ${jt("menu.resign",Ia(e.may("resign",r),s))}
        ${lt("menu.lend",e.may("lend",r))}
        ${!o&&l`<${ji} ...${{client:e,seat:r}} />`}
        ${lt(c?"menu.unmute":"menu.mute",e.may("mute",r),{muted:!c})}
        ${jt("menu.hand_over",m&&h)}
        ${jt("menu.remove",e.may("remove",r))}
      </span>
      ${i.game&&l`<${Ki} ...${{client:e,table:t,seat:r}} />`}
      ${f&&l`<${_n} label=${d("menu.seat_link")} link=${ie(n,`${Z(i.code)}#seat=${f}`)} />`}
    </li>
  `}function Am({client:e,state:t,code:n,watching:o}){let{server:s,noTable:r}=t,i=Nl(e,n,o);Rn(d(i&&Ae(i).length?"title.ours":"title.table",{code:n})),Ul(i==null?void 0:i.view),Vl(e,i);let a={client:e,table:i,server:s,watching:o},c=h=>i&&l`<${$m} ...${a} close=${h} />`,f=h=>l`<${Qe} rules=${i==null?void 0:i.view.options.rules} ...${{menu:c,tools:h}}
      >${i!=null&&i.view.event?l`<${au} client=${e} table=${i.view} />`:l`<${Hl} table=${i} />`}<//
    >`,u=r?At(r):(i==null?void 0:i.view.result)&&d("result.closed"),m=()=>l`
    <main class=${F({anteroom:!0,wide:i&&!u})}>
      ${f()}
      ${i&&!u?l`<${gf} ...${a} />`:l`
              <section class="card">
                <p>${u||d("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${jo} code=${n} />`}
                ${u&&l`<a class="button" href="./" onClick=${ot}>${d("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${i!=null&&i.view.game?l`<${mm} ...${a} top=${f} game=${i.view.game} />`:m()}
    ${i&&l`<${Zl} table=${i} />`}
    <${ru} table=${i} />
  `}var gm=6*3600;function ym(e,t){let n=le(e,{type:"list_events"},t),o=({entrants:s,idle_seconds:r})=>2*+(s>0)+ +(r<gm);return((n==null?void 0:n.type)==="events"?n.events:[]).filter(({status:s,idle_seconds:r})=>s==="open"||r<gm).sort((s,r)=>o(r)-o(s)||r.entrants-s.entrants)}async function wm(e,t,n){let o=await Wt(e,n);return o?(e.events.tokens(t).token||Pt(t,Dt()),e.events.follow(),(await Fl(e,t)("check_in",{name:o.name,...he()})).type==="accepted"):!1}async function xm(e,t){var i,a;let n=await Wt(e,ur(e));if(!n)return null;let o=(i=e.identity.me)==null?void 0:i.token,s=(a=o!=null?o:xt(t)[0])!=null?a:Dt();return o||Pt(t,s),(await e.tell({type:"join",table:t,token:s,...n,...he()})).type==="accepted"?Z(t):null}async function vm(e,t){return await wm(e,t,ur(e))?Ut(t):null}var Mg=5,Sg=25;function _m(e){let[t,n]=w(nn);return["mine","open","playing","finished"].map(o=>l`<${Eg} key=${o} ...${{...e,which:o,ours:t,onOurs:n}} />`)}function Eg({client:e,which:t,edition:n,ours:o,onOurs:s}){let[r,i]=w(Mg),[{tables:a,more:c},f]=w({tables:[],more:!1});_(()=>{let m=!0;return(t==="mine"?Sr(e):Cg(e,t,r)).then(h=>{m&&f(h),m&&t==="mine"&&s(h.tables.map(({code:p})=>p))}),()=>{m=!1}},[n,r]);let u=a.filter(({code:m})=>t==="mine"||!o.includes(m));return u.length===0?t==="open"?l`<p class="quiet">${d("lobby.none")}</p>`:null:l`
    <h3>${d(`lobby.${t}`)}</h3>
    <ul>
      ${u.slice(0,r).map(m=>l`<${Ig} key=${m.code} table=${m} ours=${t==="mine"} />`)}
    </ul>
    ${(c||u.length>r)&&l`<button class="plain" onClick=${()=>i(r+Sg)}>${d("lobby.more")}</button>`}
  `}async function Sr(e){var o;let{tables:t}=await e.tables({codes:nn(),token:(o=e.identity.me)==null?void 0:o.token}),n=t.filter(({code:s,rematch:r})=>r&&xt(s).length>0&&xt(r).length===0);for(let{code:s,rematch:r=""}of n){for(let i of xt(s).reverse())Pt(r,i);on(r,!0)}return n.some(({rematch:s=""})=>xt(s).length>0)?Sr(e):{tables:t.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function Cg(e,t,n){let{tables:o,more:s}=await e.tables({status:t});for(;s&&o.length<n;){let r=await e.tables({status:t,before:o[o.length-1].number});[o,s]=[[...o,...r.tables],r.more]}return{tables:o,more:s}}var Ba=({idle_seconds:e})=>new Date(Date.now()-1e3*e).toLocaleDateString(mt.language,{month:"short",day:"numeric"});function Ig({table:e,ours:t}){let{code:n,seats:o,result:s}=e,r=s?0:o.filter(({kind:a})=>a==="empty").length,i=s?"see":t?"return":r?"join":"watch";return l`
    <li>
      <a href=${Z(n)} onClick=${ot}>
        ${t?l`<span class="quiet day">${Ba(e)}</span>`:l`<span class="code">${n}</span>`}
        <span class="names">
          ${o.map((a,c)=>a.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${et} of=${e} seat=${c} /><bdi>${I(a)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${d("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${d(`lobby.${i}`)}</span>
      </a>
    </li>
  `}function Oa(e,t,n){let o=({code:a})=>e.every(c=>c.code!==a),s=t.filter(o).filter(({maker:a,seats:c,attended:f,idle_seconds:u})=>a&&c.some(({kind:m})=>m==="empty")&&(f||u<300)),r=n.filter(o).filter(a=>a.idle_seconds<(a.attended?1200:300));return{own:e.filter(({result:a,status:c,idle_seconds:f})=>!a&&f<(c==="playing"?2678400:21600)).sort((a,c)=>a.idle_seconds-c.idle_seconds),joinable:s.sort((a,c)=>+!a.attended-+!c.attended),watchable:r.sort((a,c)=>Yo(c)-Yo(a)||c.number-a.number)}}var Yo=({seats:e})=>e.filter(({kind:t})=>t==="person").length;function bm(e){var o;let t=e.normalize("NFKC").toUpperCase(),[,n]=(o=t.match(/[?&](?:TABLE|EVENT)=(\w+)/))!=null?o:[];return n!=null?n:t.replace(/[^\p{L}\p{N}]/gu,"")}var Xo=2,Og=12*3600;function Mm(e,t){let[{own:n,joinable:o,watchable:s},r]=w(()=>Oa([],[],[]));_(()=>{let f=!0;return Promise.all([Sr(e),e.tables({status:"open"}),e.tables({status:"playing"})]).then(([u,m,h])=>f&&r(Oa(u.tables,m.tables,h.tables))),()=>{f=!1}},[t]);let i=ym(e,t).slice(0,Xo);_(()=>{let f=i.map(({code:u})=>e.events.want(u,1));return()=>f.forEach(u=>u())},[i.map(({code:f})=>f).join()]);let c=[...km([...s.slice(0,1).map(Dg),...i.map(f=>zg(e,f)),...o.map(f=>Tg(e,f))]).slice(0,Xo-Math.min(n.length,1)),...n.map(Ng)];return{calls:km(c.slice(0,Xo)),gathering:n.find(f=>{var u;return Lg(f)&&(f.maker===((u=e.identity.me)==null?void 0:u.name)||Yo(f)<2)})}}var Lg=({gathers:e,seats:t})=>e&&(t.some(({kind:n})=>n==="empty")||!t.some(({awaited:n})=>n)),km=e=>e.sort((t,n)=>Number(n.awaited)-Number(t.awaited)),La=e=>e.seats.map(({name:t},n)=>t&&l`<${et} of=${e} seat=${n} />`),Er=({seats:e},t)=>dt(e.map(I).filter(n=>n&&n!==t)),Tg=(e,t)=>({key:t.code,icon:La(t),label:d("lobby.join.table",{name:t.maker}),detail:Er(t,t.maker),awaited:!0,enter:()=>xm(e,t.code)}),Ng=e=>({key:e.code,icon:La(e),label:d(`lobby.return.${e.status}`),detail:e.status==="playing"?`${Ba(e)} · ${Er(e)}`:Er(e),awaited:!!e.attended&&Yo(e)>1&&e.idle_seconds<21600,enter:async()=>Z(e.code)}),Dg=e=>({key:`watch ${e.code}`,icon:La(e),label:d("lobby.watch.game"),detail:Er(e),awaited:!1,enter:async()=>Z(e.code,!0)});function zg(e,{code:t,name:n,maker:o,idle_seconds:s}){var f,u;let{entrant:r,may:i=[]}=(u=(f=e.events.followed[t])==null?void 0:f.role)!=null?u:{},a=r!==void 0||i.includes("finish_event"),c=!a&&o;return{key:t,icon:l`<${j} name="podium" />`,label:c?d("lobby.join.event.by",{name:c}):d(a?"lobby.return.event":"lobby.join.event",{name:n}),detail:c?n:"",awaited:s<Og,enter:async()=>a?Ut(t):vm(e,t)}}function Sm(e,t){let n=t.filter(o=>!e.includes(o));return e.map(o=>o!==void 0&&t.includes(o)?o:n.shift())}var Rg=700;function Em({calls:e,disabled:t,go:n}){let o=O(Array(Xo).fill(void 0)),s=o.current,r=e.map(({key:a})=>a);o.current=Sm(s,r);let i=o.current.map((a,c,f)=>{let u=e[r.indexOf(a)];if(!u)return f.slice(c).some(Boolean)&&l`<span key=${c} />`;let[m,h]=[u===e[0]&&u.awaited,s[c]!==void 0];return l`<${Pg} key=${a} ...${{call:u,primary:m,usurps:h,disabled:t,go:n}} />`});return l`<div class="calls">${i.reverse()}</div>`}function Pg({call:{icon:e,label:t,detail:n,enter:o},primary:s,usurps:r,disabled:i,go:a}){let[c,f]=w(r);return _(()=>{let u=setTimeout(()=>f(!1),Rg);return()=>clearTimeout(u)},[]),l`<button
    class=${s?"call primary":"call"}
    disabled=${i||c}
    onClick=${()=>a(o)}
  >
    <span class="party">${e}</span>
    <span class="words"><${ht} name=${t} />${" "}<small>${n}</small></span>
    <${j} name="next" />
  </button>`}function Cm({title:e,children:t}){return Rn(e),l`<main class="club">
    <${Qe}
      ><h1><${ht} name=${e} /></h1><//
    >${t}
  </main>`}function Im({client:e}){let t=O(null),[n,o]=w(null),[s,r]=ae();async function i(c){o(null);let f=await e.importRecord(c);return typeof f=="string"?f:(o(f),null)}function a({currentTarget:c}){var u;let[f]=(u=c.files)!=null?u:[];c.value="",f&&r(()=>i(f))}return l`
    <button disabled=${s||!e.connected} onClick=${()=>{var c;return(c=t.current)==null?void 0:c.click()}}>
      ${d(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${t} type="file" accept=".json,.txt" hidden onChange=${a} />
    ${n&&l`<p class="caution" role="alert">${At(n)}</p>`}
  `}var Bm={history:"clock",ratings:"podium",events:"people",rules:"book",tv:"screen",editor:"pencil"};function Om({client:e,state:{server:t,lobbyEdition:n}}){let o=Object.entries(C("host")?{...Bm,host:"key"}:Bm);return l`
    <${Cm} title=${d("lobby.rest")}>
      <nav class="pages" aria-label=${d("lobby.elsewhere")}>
        ${o.map(([s,r])=>l`<a class="button" href="?${s}" onClick=${ot}><${j} name=${r} />${d(`lobby.${s}`)}</a>`)}
      </nav>
      <section class="card tables">
        <h2>${t?d("lobby.tables",{server:t.name}):d("link.connecting")}</h2>
        ${t&&l`<${_m} client=${e} edition=${n} />`}
        <${Im} client=${e} />
      </section>
      ${t&&l`<section class="card"><${_n} label=${d("lobby.invite")} link=${ie(t,"./")} /></section>`}
      <footer class="credit">${d("lobby.credit")}</footer>
    <//>
  `}var Ug=6,Fg=200;function Lm({client:e}){let[t,n]=w(!1);return l`
    <button class="plain" onClick=${()=>n(!0)}>
      <${j} name="key" />${d("code.short")}
    </button>
    ${t&&l`<${rt} title=${d("code.title")} onClose=${()=>n(!1)}><${Wg} client=${e} /><//>`}
  `}function Wg({client:e}){let[[t,n],[o,s]]=[w(""),w("")],[r,i]=ae(u=>u),a=O(null);_(()=>{var u;return(u=a.current)==null?void 0:u.focus()},[]);let c=bm(t);async function f(){if(c.length===Ug)return Ut(c);let{tables:u}=await e.tables({codes:[c]});return u.length>0?Z(c):(s(c),null)}return l`
    <${ve} class="with-button" onSend=${()=>i(f)}>
      <label class="field">
        ${d("code.label")}
        <input
          ref=${a}
          class="code"
          value=${t}
          onInput=${ne(n)}
          maxlength=${Fg}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck=${!1}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${r||!c}>${d("code.go")}</button>
    <//>
    <p class="caution" role="alert">${c&&c===o&&d("code.unknown",{code:c})}</p>
  `}function Tm(e){return ps().has("more")?l`<${Om} ...${e} />`:l`<${jg} ...${e} />`}function jg({client:e,state:{server:t,lobbyEdition:n}}){var p;Rn(d("title"));let[o,s]=ae($=>$),{calls:r,gathering:i}=Mm(e,n),a=sr(e),c=H("level",a.level),f=o||!e.connected,u=(p=r[0])==null?void 0:p.awaited,m=async()=>i?Z(i.code):Lf(e),h=($,A,g)=>l`<a class="button plain" href="?${$}" onClick=${ot}
      ><${j} name=${A} />${d(g)}</a
    >`;return l`
    <main class=${r.length>1?"lobby busy":"lobby"}>
      <${Qe} atHome><${zs} /><//>
      <${mf} />
      <div class="ways">
        <${Em} ...${{calls:r,disabled:f,go:s}} />
        <${Hg} client=${e} />
        <button
          class=${u?"together":"together primary"}
          disabled=${f}
          onClick=${()=>s(m)}
        >
          <${j} name="people" />${d("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${f||!a.board}
            onClick=${()=>s(()=>Tf(e,a))}
          >
            ${d("new.bot")}
          </button>
          <a
            class="button level-choice"
            href="?voyage"
            onClick=${ot}
            aria-label=${d("voyage.open",{level:c})}
            ><span>${c}</span><${j} name="next"
          /></a>
        </div>
        <nav aria-label=${d("lobby.elsewhere")}>
          ${h("tutorial","book","lobby.tutorial")}
          ${h("puzzle","bulb","lobby.puzzle.short")}
          <${Lm} client=${e} /> ${h("more","podium","lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">
        ${t?u&&r[0].label:d("link.connecting")}
      </p>
    </main>
  `}function Hg({client:e}){let[,t]=w("");return e.identity.me?l`<${Xs} client=${e} />`:l`<${$n}
    name=${Nt()}
    onName=${n=>(fs(n),t(n))}
  />`}function Nm({client:e,state:t,refused:n}){let[o,s]=w("");return l`
    <main class="anteroom">
      <${Qe} atHome
        ><h1>${d("title")}</h1>
        <${zs}
      /><//>
      <${ve} class="card" onSend=${()=>e.tryPassword(o)}>
        <p role="alert">${Gg(t,n)}</p>
        <label class="field"
          >${d("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${o}
            onInput=${ne(s)}
        /></label>
        <button class="primary">${d("door.enter")}</button>
      <//>
    </main>
  `}function Gg({unreachable:e,password:t},n){return e?d("door.unreachable"):t==="checking"?d("door.checking"):n.code==="wrong_password"&&!t?d("door.changed"):At(n)}var ao=()=>import("./club.js?{edition}"),qg=bt(ao,"History"),Qg=bt(ao,"Leaderboard"),Kg=bt(ao,"PlayerPage"),Yg=bt(ao,"HostPage"),Xg=bt(ao,"EventList"),Vg=bt(ao,"EventPage"),Cr=()=>import("./learn.js?{edition}"),Zg=bt(Cr,"Rules"),Jg=bt(Cr,"Tutorial"),t0=bt(Cr,"PuzzleList"),e0=bt(Cr,"PuzzleScreen"),Dm=()=>Gr("editor",import("./editor.js?{edition}")),n0=bt(Dm,"Editor"),o0=bt(Dm,"Voyage"),s0=()=>Gr("tv",import("./tv.js?{edition}")),r0=bt(s0,"Television"),i0=6e3,a0=["password_needed","wrong_password","too_many_guesses"];function zm({client:e}){let[t,n]=w(e.state);st(()=>e.subscribe(n),[e]),Dn();let o=ps();Pl(e,o),_(()=>{if(!t.notice)return;let c=setTimeout(()=>e.dismissNotice(),i0);return()=>clearTimeout(c)},[t.notice]);let{turnedAway:s,reconnecting:r,notice:i}=t;if(s&&a0.includes(s.code))return l`<${xi} /><${Nm} ...${{client:e,state:t}} refused=${s} />`;let a=s?At(s):r&&d(t.server?"link.reconnecting":"link.unreachable");return l`
    <${xi} />
    ${c0(o,{client:e,state:t})}
    <${Rl} ...${{client:e,state:t}} watching=${o.has("watch")||o.has("tv")} />
    <div class="notices" role="alert">
      ${a&&l`<p class="notice trouble">${a}</p>`}
      ${i&&l`<p class="notice">${typeof i=="string"?d(i):At(i)}</p>`}
    </div>
  `}function c0(e,t){let[n,o,s]=[$o(e),Xr(e),e.has("watch")];if(e.has("tv"))return l`<${r0} ...${t} pinned=${n} event=${o} />`;if(o&&!n)return l`<${Vg} key=${o} ...${t} code=${o} />`;if(e.has("events"))return l`<${Xg} ...${t} />`;if(e.has("host"))return l`<${Yg} ...${t} />`;if(e.has("history"))return l`<${qg} ...${t} route=${e} />`;if(e.has("ratings"))return l`<${Qg} ...${t} />`;let r=Number(e.get("player"));if(Number.isSafeInteger(r)&&r>0)return l`<${Kg} key=${r} ...${{...t,number:r}} />`;if(e.has("puzzles"))return l`<${t0} ...${t} />`;let i=e.get("puzzle");return i!==null?l`<${e0} key=${i} ...${{...t,puzzle:i}} />`:e.has("voyage")?l`<${o0} ...${t} />`:e.has("editor")?l`<${n0} ...${t} />`:e.has("rules")?l`<${Zg} ...${t} />`:e.has("tutorial")?l`<${Jg} ...${t} lesson=${e.get("tutorial")} />`:n?l`<${Am} key=${`${n} ${s}`} ...${{...t,code:n,watching:s}} />`:l`<${Tm} ...${t} />`}function Rm(e){e.subscribe(t=>{var o;let n=(o=t.server)==null?void 0:o.edition;!n||n===us||n===C("edition","sessionStorage")||!e.connected||l0(t)||(W("edition",n,"sessionStorage"),location.reload())})}function l0({table:e,pending:t}){var i;let n=e!=null&&e.view.result||e==null?void 0:e.view.game,o=n?[(i=n.decision)==null?void 0:i.seat,...n.setup?[]:[n.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return t||r||(e==null?void 0:e.role.seats.some(a=>o.includes(a)))}var Vo=document.getElementById("app");Vo!=null&&Vo.firstChild?location.reload():Vo&&u0(Vo);async function u0(e){qr("localStorage").length+qr("sessionStorage").length>0&&await import("./strays.js?{edition}").then(s=>s.adoptStrays()).catch(mo),Dc(),zc(),addEventListener("hashchange",()=>location.hash.includes("=")&&location.reload());let t=new Ns(new URL("ws",location.href).href.replace(/^http/,"ws"));Fc(),jc(e),Rm(t);let n=()=>import("./staging.js?{edition}"),o=l`<${Jr.Provider} value=${n}><${zm} client=${t} /><//>`;Ic().then(()=>Ka(o,e))}export{Wa as a,Ka as b,Ya as c,l as d,F as e,w as f,_ as g,st as h,O as i,Qt as j,cc as k,dc as l,Nt as m,Pt as n,tp as o,Dt as p,qr as q,C as r,W as s,_0 as t,b0 as u,d as v,k0 as w,H as x,At as y,I as z,dt as A,Tn as B,mt as C,ps as D,Ut as E,Z as F,ie as G,te as H,D0 as I,ot as J,ae as K,Rn as L,Rc as M,Ct as N,We as O,D as P,kt as Q,Mt as R,It as S,Kt as T,X as U,Gc as V,Qc as W,Kc as X,ei as Y,J0 as Z,sl as _,Ae as $,Ts as aa,Be as ba,zt as ca,xi as da,pt as ea,et as fa,le as ga,$1 as ha,Nl as ia,Le as ja,j as ka,ct as la,rt as ma,ve as na,ne as oa,St as pa,Ds as qa,qe as ra,D1 as sa,Wt as ta,oe as ua,_i as va,Fl as wa,Qe as xa,ht as ya,Rt as za,nu as Aa,Ps as Ba,xn as Ca,ru as Da,Hs as Ea,iu as Fa,Gs as Ga,Et as Ha,du as Ia,Lh as Ja,Th as Ka,bu as La,Mu as Ma,Qs as Na,Su as Oa,Po as Pa,Di as Qa,zi as Ra,_n as Sa,Ri as Ta,Pi as Ua,Fu as Va,mv as Wa,Ui as Xa,d$ as Ya,vv as Za,Gu as _a,_v as $a,lt as ab,jt as bb,nf as cb,Hi as db,of as eb,M_ as fb,Gi as gb,eo as hb,N$ as ib,W$ as jb,pf as kb,sr as lb,xf as mb,kn as nb,Mn as ob,no as pb,A2 as qb,Sf as rb,Xe as sb,ar as tb,Sn as ub,Wo as vb,Bf as wb,cr as xb,lr as yb,Tf as zb,ud as Ab,ha as Bb,BA as Cb,Xf as Db,Bt as Eb,Gt as Fb,pr as Gb,Vf as Hb,td as Ib,ed as Jb,nd as Kb,od as Lb,ca as Mb,ld as Nb,CM as Ob,yd as Pb,bd as Qb,Nd as Rb,_a as Sb,Gd as Tb,Zd as Ub,Jd as Vb,tm as Wb,fm as Xb,M3 as Yb,gm as Zb,wm as _b,Cm as $b};
